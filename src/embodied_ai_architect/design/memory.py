"""What each specialist remembers from one iteration of a run to the next."""

from typing import Self

from pydantic import Field

from embodied_ai_architect.base.records import Record


class Attempt(Record):
    """Something a specialist tried, and what came of it."""

    description: str
    outcome: str
    iteration: int


class AgentWorkingMemory(Record):
    """One specialist's notes."""

    agent_name: str
    decisions_made: tuple[str, ...] = ()
    open_questions: tuple[str, ...] = ()
    constraints_discovered: tuple[str, ...] = ()
    things_tried: tuple[Attempt, ...] = ()
    iteration_notes: dict[int, str] = Field(default_factory=dict)


class WorkingMemoryStore(Record):
    """The notes of every specialist. Each change returns a new store."""

    agents: dict[str, AgentWorkingMemory] = Field(default_factory=dict)

    def get_agent_memory(self, agent_name: str) -> AgentWorkingMemory:
        """The specialist's notes, empty if it has none yet."""
        return self.agents.get(agent_name) or AgentWorkingMemory(agent_name=agent_name)

    def with_memory(self, memory: AgentWorkingMemory) -> Self:
        """The store with one specialist's notes replaced."""
        return self.replace(agents={**self.agents, memory.agent_name: memory})

    def record_attempt(self, agent_name: str, description: str, outcome: str, iteration: int) -> Self:
        """The store with one more thing tried."""
        memory = self.get_agent_memory(agent_name)
        attempt = Attempt(description=description, outcome=outcome, iteration=iteration)
        return self.with_memory(memory.replace(things_tried=(*memory.things_tried, attempt)))
