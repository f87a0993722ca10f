"""The five steps of the outer loop, each a function from one state to the next."""

from collections.abc import Mapping
from dataclasses import dataclass

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.design import approvals
from embodied_ai_architect.design.dispatcher import Dispatcher
from embodied_ai_architect.design.experience import ExperienceCache
from embodied_ai_architect.design.lessons import episode_of
from embodied_ai_architect.design.optimizer import Proposal
from embodied_ai_architect.design.planner import PlannerNode
from embodied_ai_architect.design.run_records import Iteration
from embodied_ai_architect.design.soc_state import SoCDesignState, Stop, record_audit
from embodied_ai_architect.design.specialists import OPTIMIZER, design_optimizer, missed_limits
from embodied_ai_architect.design.strategies import Strategy


@dataclass(frozen=True)
class Nodes:
    """A step that is cut short runs again, so its one side effect, saving the episode, is idempotent."""

    dispatcher: Dispatcher
    planning: PlannerNode
    strategies: Mapping[str, Strategy]
    experience: ExperienceCache | None

    def planner(self, state: SoCDesignState) -> SoCDesignState:
        """Plan, and wait for a review if the policy asks for one."""
        state = self.planning(state, self.dispatcher, self.experience).replace(next_action="dispatch")
        question = approvals.needed_for_plan(state)
        return approvals.paused(state, question) if question else state

    def dispatch(self, state: SoCDesignState) -> SoCDesignState:
        """Run the tasks that are new or stale."""
        return self.dispatcher.run(state).replace(approved=None, next_action="evaluate")

    def evaluate(self, state: SoCDesignState) -> SoCDesignState:
        """Record how the design was judged, and decide whether the optimizer may have a turn."""
        assessment, stop = state.assessment, self._reason_to_stop(state)
        if assessment:
            state = state.replace(
                optimization_history=(*state.optimization_history, _iteration(state, assessment)),
                failures=0 if assessment.verdict == "PASS" else state.failures + 1,
            )
        verdict = assessment.verdict if assessment else "UNKNOWN"
        decision = f"stop: {stop.replace('_', ' ')}" if stop else "look for a better design"
        state = record_audit(state, "evaluator", "evaluate", verdict, decision)
        return state.replace(last_step=None, stopped_by=stop, next_action="report" if stop else "optimize")

    def optimize(self, state: SoCDesignState) -> SoCDesignState:
        """Make the next change. One that a person approved is made as they saw it."""
        proposal = state.approved.proposal if state.approved else design_optimizer(state, self.strategies)
        if proposal is None:
            state = record_audit(state, OPTIMIZER, "settle", output_summary="no step betters the design")
            return state.replace(next_action="report")
        if not state.approved and (question := approvals.needed_for_step(state, proposal)):
            return approvals.paused(state, question)
        return self._applied(state.replace(iteration=state.iteration + 1), proposal)

    def report(self, state: SoCDesignState) -> SoCDesignState:
        """Run the closing tasks, and keep the episode."""
        state = self.dispatcher.run(self._back_to_a_pass(state), closing=True)
        refused = "report" in state.rejected
        if not (state.approved or refused) and (question := approvals.needed_for_report(state)):
            return approvals.paused(state, question)
        if self.experience and state.use_experience and state.optimize and state.assessment and not refused:
            self.experience.save(episode_of(state, state.assessment))
            state = record_audit(state, "experience", "save_episode", output_summary=state.run_id)
        return state.replace(status="complete", approved=None, next_action=None)

    def _reason_to_stop(self, state: SoCDesignState) -> Stop | None:
        guard, plan = state.guard, state.task_graph
        if state.assessment is None:
            return "failed_task"
        if not state.optimize:
            return "single_pass"
        if not guard.check_iteration_limit(state.iteration):
            return "iteration_limit"
        # The next iteration is taken to cost what this one did, or what its specialists expect if more.
        again = [
            task
            for task in plan.reopen(self.dispatcher.stale_after_change(plan)).tasks
            if task.status == "pending"
        ]
        tokens = sum(
            max(plan[task.id].cost_tokens, self.dispatcher.specialists[task.agent].expected_tokens)
            for task in again
        )
        return None if guard.check_budget(tokens) else "token_budget"

    def _applied(self, state: SoCDesignState, proposal: Proposal) -> SoCDesignState:
        outcome = f"{proposal.predicted.verdict} predicted"
        memory = state.working_memory.record_attempt(OPTIMIZER, proposal.key, outcome, state.iteration)
        state = self._with_design(state, proposal.design).replace(
            working_memory=memory, last_step=proposal, approved=None, next_action="dispatch"
        )
        return record_audit(state, OPTIMIZER, proposal.strategy, proposal.description, outcome)

    def _back_to_a_pass(self, state: SoCDesignState) -> SoCDesignState:
        """A run that was stopped between two passing designs ends on the earlier."""
        passed = [step for step in state.optimization_history if step.verdict == "PASS"]
        if not passed or passed[-1].design == state.design:
            return state
        best = passed[-1]
        state = record_audit(state, OPTIMIZER, "restore", f"iteration {best.iteration}", best.design.label)
        return self._with_design(state, best.design).replace(failures=0)

    def _with_design(self, state: SoCDesignState, design: Design) -> SoCDesignState:
        plan = state.task_graph.reopen(self.dispatcher.stale_after_change(state.task_graph))
        return state.replace(design=design, assessment=None, task_graph=plan)


def _iteration(state: SoCDesignState, assessment: Assessment) -> Iteration:
    step = state.last_step
    start = f"reused from run {state.reuse.episode_id}" if state.reuse else "start"
    return Iteration(
        iteration=state.iteration,
        strategy=step.strategy if step else None,
        actions=step.actions if step else (),
        change=step.description if step else start,
        design=assessment.design,
        verdict=assessment.verdict,
        metrics={dimension: result.metric for dimension, result in assessment.results.items()},
        missed=missed_limits(assessment),
    )
