"""Design runs from Python: start, pause, resume, look back and fork."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TypedDict, Unpack

from embodied_ai_architect.analysis.assessment import assess
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.base.errors import InputError
from embodied_ai_architect.design import approvals
from embodied_ai_architect.design.dispatcher import Specialist, Work
from embodied_ai_architect.design.experience import ExperienceCache
from embodied_ai_architect.design.governance import ACTIONS, AuditEntry, GovernancePolicy
from embodied_ai_architect.design.intake import admit
from embodied_ai_architect.design.planner import PlannerNode
from embodied_ai_architect.design.result import DesignRun, verdict_of
from embodied_ai_architect.design.run_index import RunBusy, RunIndex
from embodied_ai_architect.design.run_records import Origin
from embodied_ai_architect.design.soc_state import SoCDesignState, create_initial_soc_state, record_audit
from embodied_ai_architect.design.specialists import create_default_dispatcher
from embodied_ai_architect.design.strategies import OPTIMIZATION_STRATEGIES, Strategy
from embodied_ai_architect.design.task_graph import TaskNode
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.conversion import convert_spec_to_design_inputs
from embodied_ai_architect.specs.kinds import DesignTarget, Objective, PlatformType
from embodied_ai_architect.specs.system import SystemSpec


class StartOptions(TypedDict, total=False):
    """How a run begins."""

    accept_defaults: bool
    target: DesignTarget | None
    objective: Objective | None
    start_design: Design | None
    optimize: bool  # False makes a single pass
    audit_log: Iterable[AuditEntry]  # what was spent before the run, which counts against its budget


class SoCDesignRunner:
    """Runs the design loop under a policy, and stores every step in the data folder."""

    def __init__(
        self,
        governance: GovernancePolicy | None = None,
        *,
        experience: ExperienceCache | bool = True,
        checkpoints: bool = True,
        plan: Iterable[TaskNode] | None = None,
        progress: Callable[[AuditEntry], None] | None = None,
    ) -> None:
        self.governance = governance or GovernancePolicy()
        self.dispatcher = create_default_dispatcher()
        self.strategies = dict(OPTIMIZATION_STRATEGIES)
        self._experience = ExperienceCache() if experience is True else experience or None
        self._checkpoints = checkpoints
        self._planner = PlannerNode(plan)
        self._progress = progress or (lambda entry: None)
        self._index = RunIndex()

    def register_specialist(
        self,
        name: str,
        work: Work,
        *,
        after: Iterable[str] = ("ppa_assessor",),
        closing: bool = False,
        reads_design: bool = True,
        expected_tokens: int = 0,
    ) -> None:
        """Add a task to the plan. By default it runs on every design, once that has been assessed."""
        self.dispatcher.register(Specialist(name, work, tuple(after), closing, reads_design, expected_tokens))

    def register_strategy(self, strategy: Strategy) -> None:
        """Give the optimizer another change to weigh."""
        if strategy.name in (*ACTIONS, *OPTIMIZATION_STRATEGIES):
            raise InputError(f"{strategy.name!r} is the name of a built-in action. Choose another.")
        self.strategies[strategy.name] = strategy

    def start(
        self,
        goal: str | SystemSpec,
        constraints: DesignConstraints | None = None,
        use_case: str | None = None,
        platform: PlatformType | None = None,
        **options: Unpack[StartOptions],
    ) -> DesignRun:
        """Run to the end or to the first pause. A goal that is not tangible raises `VagueGoal`."""
        if unknown := options.keys() - StartOptions.__optional_keys__:
            raise TypeError(f"Unknown option: {', '.join(sorted(unknown))}")
        choices = {
            "platform": platform,
            "target": options.get("target"),
            "objective": options.get("objective"),
        }
        changes = {name: value for name, value in choices.items() if value}
        spec = admit(goal, constraints, changes, options.get("accept_defaults", False))
        state = self._new_state(spec, use_case, self.governance, options.get("start_design"))
        return self._launch(
            state.replace(
                optimize=options.get("optimize", True),
                audit_log=tuple(options.get("audit_log", ())),
                task_graph=self._planner.plan(self.dispatcher),
            )
        )

    def run(
        self,
        goal: str | SystemSpec,
        constraints: DesignConstraints | None = None,
        use_case: str | None = None,
        platform: PlatformType | None = None,
        *,
        approver: Callable[[DesignRun], bool] | None = None,
        **options: Unpack[StartOptions],
    ) -> DesignRun:
        """`start`, with each pause put to `approver`. Without one, the paused run is returned."""
        run = self.start(goal, constraints, use_case, platform, **options)
        while approver and run.pending:
            run = self.resume(run.run_id, bool(approver(run)), step=run.step)
        return run

    def resume(self, run_id: str, approve: bool | None = None, *, step: int | None = None) -> DesignRun:
        """Answer a paused run, or go on with an interrupted one. `step` names the pause being answered."""
        with self._holding(run_id, step) as (state, was_shown):
            if was_shown and state.status == "complete":
                raise InputError(f"Run {run_id} is already complete. `branes design show {run_id}` shows it.")
            self._check_parts(state)
            if was_shown and state.pending and approve is not None:
                state = approvals.answered(state, state.pending, approve).replace(step=state.step + 1)
                self._save(state)
            elif approve is False:
                raise InputError(f"Run {run_id} has no question to reject. Resume it without an answer.")
            return self._drive(state)

    def record(self, run_id: str, entry: AuditEntry) -> DesignRun:
        """Add what was spent on a run outside it, such as a language model's tokens, to its audit log."""
        if entry.human_approved is not None:
            raise InputError("Only `resume` records a person's decision.")
        with self._holding(run_id) as (state, _):
            state = state.replace(audit_log=(*state.audit_log, entry.replace(iteration=state.iteration)))
            self._save(state)
            return DesignRun.of(state)

    def get_state_history(self, run_id: str) -> list[DesignRun]:
        """The run after each of its steps, oldest first."""
        handed_over = SoCDesignState.unpack(self._index.load(run_id))
        by_step = {state.step: state for state in (*reversed(self._checkpointed(run_id)), handed_over)}
        return [DesignRun.of(by_step[step]) for step in sorted(by_step)]

    def fork(self, run_id: str, step: int | None = None, **changed_constraints: object) -> DesignRun:
        """A new run from the design that a run had at a step, by default its last. That run is untouched."""
        history = {state.step: state for state in self.get_state_history(run_id)}
        origin = history.get(max(history) if step is None else step)
        if origin is None:
            raise InputError(f"Run {run_id} has no step {step}. Its steps go up to {max(history)}.")
        spec = admit(origin.spec or origin.goal, None, changed_constraints)
        state = self._new_state(spec, None, origin.governance, origin.design).replace(
            forked_from=Origin(run_id=run_id, step=origin.step),
            task_graph=origin.task_graph.reopen([task.id for task in origin.task_graph.tasks]),
            rejected=tuple(name for name in origin.rejected if name not in ACTIONS),
            use_experience=origin.use_experience and self._experience is not None,
        )
        changed = ", ".join(f"{name} = {value}" for name, value in changed_constraints.items())
        return self._launch(record_audit(state, "human", "fork", f"{run_id} at step {origin.step}", changed))

    def _new_state(
        self, spec: SystemSpec, use_case: str | None, policy: GovernancePolicy, design: Design | None
    ) -> SoCDesignState:
        inputs = convert_spec_to_design_inputs(spec)
        return create_initial_soc_state(
            inputs.goal, inputs.constraints, use_case or inputs.use_case, policy
        ).replace(
            spec=spec,
            design=design and assess(design, inputs.constraints).design,
            strategies=tuple(self.strategies),
            use_experience=self._experience is not None,
        )

    def _check_parts(self, state: SoCDesignState) -> None:
        """A run that goes on without the specialists and strategies it began with would end elsewhere."""
        state.task_graph.check(self.dispatcher.specialists)
        state.governance.check_actions(state.strategies)
        if missing := [name for name in state.strategies if name not in self.strategies]:
            raise InputError(
                f"The run uses the strategy {missing[0]!r}. Register it, and resume from Python."
            )

    def _launch(self, state: SoCDesignState) -> DesignRun:
        self._check_parts(state)
        with self._index.lock(state.run_id):
            self._save(state)
            return self._drive(state)

    @contextmanager
    def _holding(self, run_id: str, step: int | None = None) -> Iterator[tuple[SoCDesignState, bool]]:
        """A run's latest state, locked; and whether that is the one that was handed to the user."""
        seen = self._index.load(run_id)
        with self._index.lock(run_id):
            stored = self._index.load(run_id)
            state = SoCDesignState.unpack(stored)
            if stored != seen or step not in (None, state.step):
                raise RunBusy(f"Run {run_id} has moved on: another process resumed it. Look at it again.")
            # The newest checkpoint may hold only an input, which the index has too.
            later = self._checkpointed(run_id, limit=2) if state.status == "running" else []
            latest = max([state, *later], key=lambda each: each.step)
            yield latest, latest is state

    def _drive(self, state: SoCDesignState) -> DesignRun:
        """Go on to the next pause or the end, and hand that state over. The caller holds the lock."""
        if state.status == "running":
            from embodied_ai_architect.design import soc_graph

            path = self._index.checkpoint_path(state.run_id)
            with soc_graph.checkpoints_in(path) if self._checkpoints else nullcontext() as checkpointer:
                graph = soc_graph.build_soc_design_graph(
                    self.dispatcher,
                    self._planner,
                    experience_cache=self._experience,
                    checkpointer=checkpointer,
                    strategies={name: self.strategies[name] for name in state.strategies},
                )
                for later in soc_graph.advance(graph, state):
                    for entry in later.audit_log[len(state.audit_log) :]:
                        self._progress(entry)
                    state = later
        self._save(state)
        return DesignRun.of(state)

    def _checkpointed(self, run_id: str, limit: int | None = None) -> list[SoCDesignState]:
        from embodied_ai_architect.design import soc_graph

        path = self._index.checkpoint_path(run_id)
        if not path.exists():
            return []
        with soc_graph.checkpoints_in(path) as checkpointer:
            return soc_graph.stored_states(checkpointer, run_id, limit)

    def _save(self, state: SoCDesignState) -> None:
        verdict = verdict_of(state) if state.status == "complete" else None
        self._index.save(state.run_id, state.goal, state.status, verdict, state.pack())
