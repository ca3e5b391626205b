"""A school's live classes and pupils, loaded at once and indexed for matching."""

from collections import Counter, defaultdict

from accounts.schools import access
from accounts.schools.models import Enrolment, Pupil, Staff

NO_CLASS = ""


class Directory:
    """A school's live classes by `name_key`, and its pupils by id, outside id and name.

    Only the pupils whom the importer may see are found by name.
    """

    def __init__(self, post: Staff) -> None:
        school = post.school
        self.classes = {each.name_key: each for each in school.classes.filter(archived_at=None)}
        self.own_classes = set(
            access.classes_of(post.player).filter(school=school).values_list("pk", flat=True)
        )
        keys = {each.pk: key for key, each in self.classes.items()}
        self.classes_of: dict[str, set[str]] = defaultdict(set)
        self.sizes: Counter[str] = Counter()
        enrolled = set()
        for pupil_id, class_id in Enrolment.objects.filter(schoolclass__school=school).values_list(
            "pupil", "schoolclass"
        ):
            enrolled.add(pupil_id)
            if class_id in keys:
                self.classes_of[pupil_id].add(keys[class_id])
                self.sizes[keys[class_id]] += 1
        self.pupils = list(school.pupils.select_related("player").order_by("number"))
        self.visible = set(access.pupils_of(post.player).filter(school=school).values_list("pk", flat=True))
        self.by_outside_key = {pupil.outside_key: pupil for pupil in self.pupils if pupil.outside_key}
        self.by_name: dict[str, list[Pupil]] = defaultdict(list)
        self.by_name_and_class: dict[tuple[str, str], list[Pupil]] = defaultdict(list)
        self.by_id = {pupil.pk: pupil for pupil in self.pupils}
        # Those in no live class who are not in `by_name`. They are never matched unasked.
        self.inactive: dict[str, list[Pupil]] = defaultdict(list)
        for pupil in self.pupils:
            # Only a school admin imports rows with no class, so only their rows match such pupils.
            is_classless = post.is_admin and pupil.pk not in enrolled
            places = {NO_CLASS} if is_classless else self.classes_of[pupil.pk]
            if places and pupil.pk in self.visible:
                self.by_name[pupil.sort_key].append(pupil)
                for place in places:
                    self.by_name_and_class[pupil.sort_key, place].append(pupil)
            elif not self.classes_of[pupil.pk]:
                self.inactive[pupil.sort_key].append(pupil)

    def known(self, outside_key: str, pupil_id: str) -> Pupil | None:
        """Finds the pupil whom a row names by an outside id's hash or by a pupil's id."""
        return self.by_outside_key.get(outside_key) or self.by_id.get(pupil_id)

    def is_closed(self, class_key: str) -> bool:
        """Whether it is another teacher's class."""
        return class_key in self.classes and self.classes[class_key].pk not in self.own_classes

    def class_names(self, pupil: Pupil) -> list[str]:
        """Those of a pupil's live classes that the importer may see."""
        return sorted(self.classes[key].name for key in self.classes_of[pupil.pk] if not self.is_closed(key))
