"""The perception tasks that a goal asks for, and what consumes their results."""

from collections.abc import Sequence

from embodied_ai_architect.qualification.draft import Doubt, Draft
from embodied_ai_architect.qualification.fields import CONSUMERS, TASKS, spoken
from embodied_ai_architect.qualification.reading.phrases import Hit
from embodied_ai_architect.qualification.reading.text import GoalText
from embodied_ai_architect.qualification.reading.tokens import Gap

_LONGEST_NAME = 4  # words, of a consumer that the vocabulary lacks
_FEED_REACH = 7  # words from `feeds` to what is fed


def read_tasks(text: GoalText, draft: Draft) -> list[Hit]:
    """Record the tasks that are wanted and those that are ruled out, and give the wanted ones' phrases."""
    found = [hit for hit in text.find("task") if "object" not in hit.flags or _has_object(text, hit)]
    denied, wanted = text.denied(found), text.affirmed(found)
    for denial in denied:
        same = [hit for hit in wanted if hit.name == denial.name]
        # A denial stands unless the task is asked for by its own name elsewhere: `detect people, not faces`.
        if all(hit.flags for hit in same) > bool(denial.flags) or not same or _takes_back(text, same, denial):
            wanted = [hit for hit in wanted if hit not in same]
            draft.ruled_out.append(denial.name)
        elif _is_contradiction(text, same[0], denial):
            question = f"You both ask for {spoken(denial.name)} and rule it out. Which tasks are needed?"
            draft.doubts[TASKS] = Doubt(TASKS, question, tuple(dict.fromkeys(hit.name for hit in wanted)))
    wanted = [
        hit for hit in wanted if not _is_replaced(text, hit, wanted) and not _restates(text, hit, wanted)
    ]
    if TASKS not in draft.doubts:
        draft.add(TASKS, (hit.name for hit in wanted))
        named = (text.quote(at, at + 1).lower() for hit in wanted for at in _objects(text, hit))
        draft.add("perception.detection_classes", named)
    return wanted


def read_consumers(text: GoalText, platforms: Sequence[Hit], draft: Draft) -> list[Hit]:
    """Record what acts on the results, and give its phrases, flagged `fed` after a word such as `feeds`."""
    feeds = [feed for feed in text.affirmed(text.find("feed")) if not _feeds_perception(text, feed)]
    hits: list[Hit] = []
    for hit in text.affirmed(text.find("consumer")):
        is_fed = any(_reaches(text, feed, hit) for feed in feeds)
        is_platform = any(own.first <= hit.first <= own.stop for own in platforms[:1])
        is_other = _is_load(text, hit) or (not is_fed and _is_the_product(text, hit))
        if ("part" not in hit.flags or (is_fed and not is_platform)) and not is_other:
            hits.append(hit._replace(tag=f"{hit.name} fed" if is_fed else hit.name))
    known = text.find("consumer")
    for feed in feeds:
        if feed.name == "sure" and not any(_reaches(text, feed, hit) for hit in known):
            hits += _unforeseen(text, feed)
    hits.sort(key=lambda hit: hit.first)
    draft.add(CONSUMERS, (hit.name for hit in hits))
    return hits


def _objects(text: GoalText, hit: Hit) -> list[int]:
    near = range(hit.first, text.clause(hit.first).stop)
    return [at for at in near[:10] if text.is_a(at, "thing") and hit.name in ("object_detection", "tracking")]


def _has_object(text: GoalText, hit: Hit) -> bool:
    """Whether a verb such as `detect` says what: `detects stuff` is no task. `Tracking` is one by itself."""
    if text.quote(hit.first, hit.stop).lower().endswith("ing") and not text.is_a(hit.stop, "vague"):
        return True
    after = [at for at in range(hit.stop, text.clause(hit.first).stop) if not text.is_a(at, "listing")]
    is_noun = text.quote(hit.first, hit.stop).lower().endswith("ings")
    return bool(after) and not (is_noun or text.is_a(after[0], "vague", "inward", "preposition", "copula"))


def _takes_back(text: GoalText, wanted: list[Hit], denial: Hit) -> bool:
    return wanted[-1].first < denial.first and text.is_corrected(wanted[-1].first, denial.first)


def _is_contradiction(text: GoalText, wanted: Hit, denial: Hit) -> bool:
    same_words = [t.word for t in text.tokens[wanted.first : wanted.stop]] == [
        t.word for t in text.tokens[denial.first : denial.stop]
    ]
    qualified = text.is_a(denial.first - 1, "thing") or text.is_a(denial.stop, "thing", "preposition")
    is_settled = text.is_corrected(denial.first, wanted.first)
    return same_words and not (wanted.flags or qualified or is_settled)


def _is_replaced(text: GoalText, hit: Hit, wanted: list[Hit]) -> bool:
    """`SLAM, sorry, I mean odometry`."""
    later = next((other for other in wanted if other.first >= hit.stop), None)
    marks = {at for mark in text.find("correction", "correction") for at in range(mark.first, mark.stop)}
    between = range(hit.stop, later.first if later else 0)
    return bool(marks.intersection(between)) and all(
        at in marks or text.is_a(at, "retracting") for at in between
    )


def _restates(text: GoalText, hit: Hit, wanted: list[Hit]) -> bool:
    """`Obstacle avoidance: detect 30 cm objects` is one task, and so is `odometry, with the pose to PX4`."""
    if "bare" in hit.flags:
        return any(other.name in ("visual_odometry", "slam") for other in wanted)
    return (
        "object" in hit.flags
        and hit.name == "object_detection"
        and not _objects(text, hit)
        and any(
            other.name in ("obstacle_avoidance", "inspection", "landing_zone_detection")
            and other.first < hit.first
            and (text.word(hit.stop)[:1] == "#" or text.gap(other.first, hit.first) <= Gap.SOFT)
            for other in wanted
        )
    )


def _reaches(text: GoalText, feed: Hit, hit: Hit) -> bool:
    reach = _FEED_REACH if feed.name == "sure" else 2
    return (
        feed.first <= hit.first
        and hit.first - feed.stop <= reach
        and text.gap(feed.first, hit.first) < Gap.CLAUSE
    )


def _feeds_perception(text: GoalText, feed: Hit) -> bool:
    """A camera or a battery feeds the compute; it does not consume its results."""
    return text.is_a(feed.first - 1, "source") and text.gap(feed.first - 1, feed.first) == Gap.NONE


def _is_load(text: GoalText, hit: Hit) -> bool:
    """`20 W for the gimbal` says nothing of where results go."""
    clause = text.clause(hit.first)
    before = [at for at in range(clause.start, hit.first) if not text.is_a(at, "listing")]
    return [text.word(at) for at in before[-2:]] == ["#w", "for"] or (
        text.is_a(hit.stop, "drawing") and "#w" in map(text.word, range(hit.stop, clause.stop)[1:3])
    )


def _is_the_product(text: GoalText, hit: Hit) -> bool:
    """In `an ECU for a van` or `autopilot hardware`, it is what is to be designed."""
    before = range(text.clause(hit.first).start, hit.first)
    opens = before.start == 0 and all(text.is_a(at, "listing", "filler", "demand") for at in before)
    following = range(hit.stop, text.clause(hit.first).stop)[:2]
    is_hardware = any(text.is_a(at, "product") for at in following[:1] if text.gap(hit.first, at) == Gap.NONE)
    return is_hardware or (opens and any(text.word(at) == "for" for at in following))


def _unforeseen(text: GoalText, feed: Hit) -> list[Hit]:
    """Whatever is named after `feeds the`."""
    clause = text.clause(feed.first)
    first = next((at for at in range(feed.stop, clause.stop) if not text.is_a(at, "listing")), clause.stop)
    stop = first
    while stop < min(clause.stop, first + _LONGEST_NAME) and text.word(stop)[0].isalpha():
        if text.is_a(stop, "preposition", "conjunction", "copula") or text.gap(first, stop) > Gap.NONE:
            break
        stop += 1
    is_perception = any(hit.first < stop and hit.stop > first for hit in text.find("task"))
    if stop == first or is_perception or any(text.is_a(at, "vague", "inward") for at in range(first, stop)):
        return []
    name = "_".join(text.quote(at, at + 1).lower() for at in range(first, stop))
    return text.affirmed([Hit(f"{name} fed", first, stop)])
