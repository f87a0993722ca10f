"""All that a run knows, as one frozen record, and the form in which it is stored."""

import os
import zlib
from datetime import datetime
from typing import Literal, Self

from pydantic import Field

from embodied_ai_architect.analysis.assessment import Assessment
from embodied_ai_architect.analysis.design import Design
from embodied_ai_architect.analysis.profile import WorkloadProfile
from embodied_ai_architect.analysis.rank import RankedDevice
from embodied_ai_architect.base.errors import StorageError
from embodied_ai_architect.base.records import Record
from embodied_ai_architect.design.composer import Architecture
from embodied_ai_architect.design.critic import Finding
from embodied_ai_architect.design.explorer import BuildOrBuy
from embodied_ai_architect.design.governance import AuditEntry, GovernanceGuard, GovernancePolicy
from embodied_ai_architect.design.memory import AgentWorkingMemory, WorkingMemoryStore
from embodied_ai_architect.design.optimizer import Proposal
from embodied_ai_architect.design.relaxation import Diagnosis
from embodied_ai_architect.design.run_index import RunStatus
from embodied_ai_architect.design.run_records import Approval, Iteration, Lesson, Origin, Reuse
from embodied_ai_architect.design.strategies import OPTIMIZATION_STRATEGIES
from embodied_ai_architect.design.task_graph import TaskGraph
from embodied_ai_architect.specs.constraints import DesignConstraints
from embodied_ai_architect.specs.system import SystemSpec

FORMAT = 1

Node = Literal["planner", "dispatch", "evaluate", "optimize", "report"]
Stop = Literal["single_pass", "iteration_limit", "token_budget", "rejection", "failed_task"]


class SoCDesignState(Record):
    """A run between two steps."""

    # The problem
    run_id: str
    status: RunStatus = "running"
    goal: str
    use_case: str
    spec: SystemSpec | None = None
    constraints: DesignConstraints
    forked_from: Origin | None = None

    # What the specialists found
    design: Design | None = None
    assessment: Assessment | None = None
    workload: WorkloadProfile | None = None
    architecture: Architecture | None = None
    alternatives: tuple[RankedDevice, ...] = ()
    build_or_buy: BuildOrBuy | None = None
    findings: tuple[Finding, ...] = ()
    diagnosis: Diagnosis | None = None
    reuse: Reuse | None = None
    lessons: tuple[Lesson, ...] = ()

    # How it got there
    optimization_history: tuple[Iteration, ...] = ()
    audit_log: tuple[AuditEntry, ...] = ()
    working_memory: WorkingMemoryStore = Field(default_factory=WorkingMemoryStore)
    task_graph: TaskGraph = Field(default_factory=TaskGraph)

    # What it may do
    governance: GovernancePolicy = Field(default_factory=GovernancePolicy)
    optimize: bool = True
    use_experience: bool = True
    strategies: tuple[str, ...] = tuple(OPTIMIZATION_STRATEGIES)
    rejected: tuple[str, ...] = Field((), description="The strategies and actions that a person refused.")

    # Where it stands
    step: int = Field(0, description="Counts the states of the run: of two, the higher is the later.")
    iteration: int = 0
    failures: int = Field(0, description="Designs in a row that did not pass, since a person last looked.")
    next_action: Node | None = "planner"
    pending: Approval | None = Field(None, description="The question that the run is waiting on.")
    approved: Approval | None = Field(None, description="The step that is cleared to be taken.")
    last_step: Proposal | None = Field(None, description="The change that is made, but not yet judged.")
    stopped_by: Stop | None = Field(None, description="Null if no step could better the design.")

    @property
    def guard(self) -> GovernanceGuard:
        """The run's policy, with what it has spent."""
        return GovernanceGuard(self.governance, self.audit_log)

    def pack(self) -> bytes:
        """The format number, then JSON. Compression keeps a long run small, and adds a checksum."""
        return b"%d:%b" % (FORMAT, zlib.compress(self.model_dump_json().encode(), 1))

    @classmethod
    def unpack(cls, stored: bytes) -> Self:
        """The state that `pack` stored, validated."""
        version, _, content = stored.partition(b":")
        try:
            if int(version) > FORMAT:
                raise StorageError("The run is from a newer version of Branes Architect. Upgrade to open it.")
            return cls.model_validate_json(zlib.decompress(content))
        except (ValueError, zlib.error) as error:
            raise StorageError("The stored run is damaged. It has been left as it was.") from error


def create_initial_soc_state(
    goal: str,
    constraints: DesignConstraints,
    use_case: str | None = None,
    governance: GovernancePolicy | None = None,
) -> SoCDesignState:
    """A new run, before its plan."""
    first_task = constraints.tasks[0].kind if constraints.tasks else "perception"
    return SoCDesignState(
        run_id=f"{datetime.now():%Y%m%d}-{os.urandom(5).hex()}",
        # Bytes that are not UTF-8 reach a command's arguments as lone surrogates, which JSON cannot hold.
        goal=goal.encode(errors="replace").decode(),
        use_case=use_case or f"{constraints.platform or 'other'}_{first_task}",
        constraints=constraints,
        governance=governance or GovernancePolicy(),
    )


def get_working_memory(state: SoCDesignState, agent_name: str) -> AgentWorkingMemory:
    """One specialist's notes."""
    return state.working_memory.get_agent_memory(agent_name)


def update_working_memory(state: SoCDesignState, memory: AgentWorkingMemory) -> SoCDesignState:
    """The state with one specialist's notes replaced."""
    return state.replace(working_memory=state.working_memory.with_memory(memory))


def record_audit(
    state: SoCDesignState,
    agent: str,
    action: str,
    input_summary: str = "",
    output_summary: str = "",
    *,
    cost_tokens: int = 0,
    human_approved: bool | None = None,
) -> SoCDesignState:
    """The state with one more audit entry. Both are stored in one write, so neither is lost or doubled."""
    entry = state.guard.record(
        agent,
        action,
        input_summary,
        output_summary,
        cost_tokens=cost_tokens,
        human_approved=human_approved,
        iteration=state.iteration,
    )
    return state.replace(audit_log=(*state.audit_log, entry))


def get_optimization_history(state: SoCDesignState) -> tuple[Iteration, ...]:
    """Each design that was judged, in order."""
    return state.optimization_history
