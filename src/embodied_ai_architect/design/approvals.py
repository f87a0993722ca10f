"""Pausing for a person, and what each answer does to the run."""

from embodied_ai_architect.design.optimizer import Proposal
from embodied_ai_architect.design.run_records import Approval
from embodied_ai_architect.design.soc_state import SoCDesignState, record_audit


def needed_for_plan(state: SoCDesignState) -> Approval | None:
    """The question to ask before anything is dispatched, if the policy wants one."""
    question = Approval(kind="plan", question="Carry out this plan?", actions=("plan",))
    return question if state.guard.requires_approval("plan") else None


def needed_for_step(state: SoCDesignState, proposal: Proposal) -> Approval | None:
    """The question to ask before a change. It is gated by every strategy that it amounts to."""
    guard, step = state.guard, f"{proposal.strategy} ({proposal.description})"
    gated = tuple(action for action in proposal.actions if guard.requires_approval(action))
    if gated or guard.requires_approval("optimize"):
        actions = gated or (proposal.strategy,)
        return Approval(kind="strategy", question=f"Apply {step}?", actions=actions, proposal=proposal)
    if guard.requires_approval_after(state.failures):
        question = f"{_failures(state)} Go on with {step}?"
        return Approval(kind="failure", question=question, actions=("optimize",), proposal=proposal)
    return None


def needed_for_report(state: SoCDesignState) -> Approval | None:
    """The question to ask before the run ends and teaches later ones."""
    failing = state.guard.requires_approval_after(state.failures)
    if state.assessment is None or not (failing or state.guard.requires_approval("report")):
        return None
    question = f"End with this {state.assessment.verdict} and keep it as experience?"
    return Approval(kind="report", question=f"{_failures(state)} " * failing + question, actions=("report",))


def paused(state: SoCDesignState, approval: Approval) -> SoCDesignState:
    """The state waiting on a question."""
    state = state.replace(status="awaiting_approval", pending=approval)
    return record_audit(
        state, "governance", "request_approval", ", ".join(approval.actions), approval.question
    )


def answered(state: SoCDesignState, approval: Approval, approve: bool) -> SoCDesignState:
    """The state after a person's answer, ready to go on."""
    state = record_audit(
        state.replace(status="running", pending=None),
        "human",
        "approve" if approve else "reject",
        ", ".join(approval.actions),
        approval.question,
        human_approved=approve,
    )
    if approve:
        return state.replace(approved=approval, failures=0)
    state = state.replace(rejected=(*state.rejected, *approval.actions))
    match approval.kind:
        case "plan":
            return state.replace(status="complete", next_action=None, stopped_by="rejection")
        case "failure":
            return state.replace(next_action="report", stopped_by="rejection", failures=0)
        case _:
            return state


def _failures(state: SoCDesignState) -> str:
    return (
        f"{state.failures} designs in a row did not pass."
        if state.failures > 1
        else "The design did not pass."
    )
