"""From the design of `demo_soc_designer.py`, which misses its power budget, to one that passes."""

from demo_soc_designer import GOAL, first_pass, show

from embodied_ai_architect import SoCDesignRunner

if __name__ == "__main__":
    run = SoCDesignRunner(experience=False).run(GOAL, start_design=first_pass().design)
    for step in run.optimization_history:
        power = step.metrics["energy"].figure
        print(f"{step.iteration}  {step.verdict:8}{power:24}{step.strategy or '':19}{step.change}")
    print()
    show(run)
