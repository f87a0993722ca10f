"""Which platform a goal is for, and which kind of it."""

from functools import lru_cache

from embodied_ai_architect.knowledge.goal_words import goal_words
from embodied_ai_architect.knowledge.store import catalogue
from embodied_ai_architect.knowledge.template import GENERIC, Template, kinds_of, lineage, load_template
from embodied_ai_architect.qualification.draft import Doubt, Draft
from embodied_ai_architect.qualification.fields import PLATFORM, TEMPLATE, spoken
from embodied_ai_architect.qualification.reading.phrases import IGNORE, Hit, Phrases
from embodied_ai_architect.qualification.reading.text import GoalText
from embodied_ai_architect.qualification.reading.tokens import Gap
from embodied_ai_architect.specs.kinds import Provenance

_MOST_MODIFIERS = 3  # words between a verb and its object


def read_platform(text: GoalText, draft: Draft) -> list[Hit]:
    """Record the platform, and give the phrases that name it."""
    hits = _named(text)
    if not hits:
        return []
    chosen = hits[0]
    for hit in hits[1:]:
        if _family(hit.name) != _family(chosen.name):
            if text.is_corrected(chosen.first, hit.first):
                chosen = hit
            elif _are_alternatives(text, chosen, hit):
                options = (_family(chosen.name), _family(hit.name))
                question = f"You name two platforms, {' and '.join(map(spoken, options))}. Which is it?"
                draft.doubt(Doubt(PLATFORM, question, options))
                return hits
    own = [hit for hit in hits if _family(hit.name) == _family(chosen.name)]
    narrowest = max((hit.name for hit in own), key=lambda name: len(lineage(name)))
    set_template(draft, hinted_kind(text, narrowest), "stated")
    return own


def set_template(draft: Draft, name: str, source: Provenance) -> None:
    """Record a template, and its platform unless that is known."""
    template = load_template(name)
    if draft.values.get(PLATFORM) != template.platform_type:
        draft.set(PLATFORM, template.platform_type, source)
    draft.set(TEMPLATE, template.id, source)


def hinted_kind(text: GoalText, family: str) -> str:
    """The kind of a platform that the text points to first, or else the platform's own template."""
    kinds = kinds_of(family) if family != GENERIC else []
    hits = text.affirmed(_phrases(tuple((kind.id, kind.hints) for kind in kinds)).find(text.tokens))
    return hits[0].name if hits else family


def _named(text: GoalText) -> list[Hit]:
    """The platforms that the goal is for, by the strongest kind of evidence that it has."""
    templates = catalogue().all(Template)
    tagged = [(IGNORE, goal_words()["platform"][IGNORE])]
    tagged += [(t.id, t.keywords) for t in templates] + [(f"{t.id} weak", t.weak_keywords) for t in templates]
    found = _phrases(tuple(tagged)).find(text.tokens)
    denied = text.denied(found)
    hits = [hit for hit in found if hit not in denied and not _is_seen(text, hit)]
    hits = [hit for hit in hits if not text.is_undecided(hit)]
    strong = [hit for hit in hits if not hit.flags]
    # Robots carry cameras, so a camera is the platform only if it comes first or no robot is named.
    weak = sorted(hits, key=lambda hit: _family(hit.name) == "edge_camera")
    return strong or weak[:1] or _unforeseen(text) or _leading_camera(text)


def _unforeseen(text: GoalText) -> list[Hit]:
    """A robot that is named by its work, such as a `window-cleaning robot`."""
    return [
        Hit(GENERIC, at - 1, at + 1)
        for at, token in enumerate(text.tokens)
        if token.word in ("robot", "bot")
        and token.gap == Gap.NONE
        and text.quote(at - 1, at).lower().endswith("ing")
        and not text.is_a(at - 1, "indistinct", "seeing")
    ]


def _leading_camera(text: GoalText) -> list[Hit]:
    """A goal that opens with `camera that ...` or `a camera to ...`, with no robot, is for the camera."""
    is_subject = [hit for hit in text.find("platform", "camera") if hit.first <= 3]
    opening = text.clause(0, Gap.SOFT)
    if 1 < len(opening) <= _MOST_MODIFIERS + 2 and _ends_in_own_camera(text, opening):
        is_subject.append(Hit("", opening.stop - 1, opening.stop))
    on_a_robot = any(token.word in ("robot", "bot", "onboard") for token in text.tokens)
    return [] if on_a_robot else [hit._replace(tag="edge_camera") for hit in is_subject[:1]]


def _ends_in_own_camera(text: GoalText, words: range) -> bool:
    """`level crossing camera` is named by its place; `stereo camera` and `4K camera` are only sensors."""
    is_sensor = any(text.word(at)[0] == "#" or text.is_a(at, "imaging", "preposition") for at in words)
    return text.quote(words[-1], words.stop).lower() in ("camera", "cam") and not is_sensor


def _is_seen(text: GoalText, hit: Hit) -> bool:
    """Whether it is what perception looks at, or talks to: `counts boats`, `drone detection`."""
    if text.is_a(hit.stop, "sighted") and text.gap(hit.stop - 1, hit.stop) == Gap.NONE:
        rest = range(hit.stop + 1, text.clause(hit.stop).stop)
        is_verb = text.quote(hit.stop, hit.stop + 1).lower().endswith("ing") and bool(rest)
        if not is_verb and (hit.first > 0 or any(text.is_a(at, "watcher") for at in rest[:2])):
            return True
    modifiers = 0
    for at in reversed(range(text.clause(hit.first, Gap.SENTENCE).start, hit.first)):
        if text.is_a(at, "seeing") and text.gap(at, at + 1) == Gap.NONE:
            # An object is plural or has an article; in `tracking drone` the verb describes the platform.
            has_article = any(text.is_a(between, "listing") for between in range(at, hit.first))
            return has_article or text.quote(hit.first, hit.stop).endswith("s")
        if text.word(at) == "of" and text.is_a(at - 1, "sighted"):
            return True
        modifiers += not text.is_a(at, "listing", "thing")
        parted = text.gap(at, at + 1) > Gap.NONE and not text.is_a(at, "thing")
        if parted or modifiers >= _MOST_MODIFIERS or text.is_a(at, "preposition"):
            break
    return False


def _are_alternatives(text: GoalText, first: Hit, second: Hit) -> bool:
    between = range(first.stop, second.first)
    return len(between) <= 4 and any(text.word(at) in ("or", "vs") for at in between)


def _family(name: str) -> str:
    return lineage(name)[-2:][0].id


@lru_cache(maxsize=32)
def _phrases(tagged: tuple[tuple[str, str], ...]) -> Phrases:
    return Phrases((tag, phrases.lower()) for tag, phrases in tagged if phrases)
