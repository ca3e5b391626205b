"""The English and French words by which a list's text is judged, without case or accents."""

import re
from pathlib import Path

from accounts.schools.names import name_key

WORD = re.compile(r"[^\W\d_]+|\d+")
# No more of a cell than this is looked at. A name has at most 100 characters in each part.
LONGEST_TEXT = 250


def listed(text: str) -> set[str]:
    return set(text.split())


def of(text: str) -> list[str]:
    """The words and numbers that open a text, as the sets below spell them."""
    return WORD.findall(name_key(text[:LONGEST_TEXT]))


def of_camel_case(text: str) -> list[str]:
    """The words of a heading or a role, split at capitals too, as in "givenName"."""
    return of(re.sub("(?<=[a-z])(?=[A-Z])", " ", text))


# Common first names that are seldom last names. They are only ever evidence: no name needs to be here.
FIRST_NAMES = listed(Path(__file__).with_name("first_names.txt").read_text(encoding="utf-8"))
# Common last names that are seldom first names, and likewise only evidence.
LAST_NAMES = listed(
    """smith jones williams brown davies davis evans johnson roberts robinson thompson wright white
    edwards hughes green hall clarke clark moore hill king baker adams phillips watson young turner miller
    murphy walsh patel khan singh kaur begum shah sharma kumar nguyen tran pham wang zhang chen liu yang
    huang garcia silva santos ferreira pereira costa oliveira torres flores moreno ruiz diaz dubois durand
    dupont petit leroy moreau lefebvre lefevre roux fournier girard bonnet mercier faure rousseau blanc
    garnier chevalier muller mueller schmidt schmid schmitt schneider fischer weber becker schulz koch
    bauer richter klein wolf schroder schwarz braun kruger huber gruber maier mayer keller berger fuchs
    wimmer rossi russo ferrari esposito bianchi ricci colombo jansen janssen bakker visser smit peeters
    hansen nielsen nowak novak kowal nagy kovacs toth horvath yilmaz demir sahin okafor adeyemi diallo
    traore"""
)

PUPILS = listed(
    """pupil pupils student students learner learners child childs children childrens kid kids daughter
    son eleve eleves enfant enfants etudiant apprenant scholar scholars"""
)
STAFF = listed(
    """teacher teachers editingteacher staff ta tas hlta lsa senco sendco assistant assistants aide
    adult adults admin administrator headteacher principal deputy coach instructor educator lecturer
    manager supervisor volunteer trainee caretaker cleaner secretary counselor counsellor nurse
    proctor faculty enseignant enseignante enseignants professeur professeure professeurs prof
    maitresse instituteur institutrice directeur directrice atsem animateur animatrice stagiaire
    remplacant remplacante personnel adulte adultes intervenant intervenante administrateur
    volunteers governors tutors organizer organiser owner presenter benevoles sna paraprofessional
    coursecreator"""
)
OF_STAFF = listed("teaching class head supply support learning other helpers and et s")
FAMILY = listed(
    """parent parents guardian guardians carer carers mother father mum mom dad grandmother grandfather
    grandparent aunt uncle relative responsable responsables representant mere pere maman papa tuteur
    tutrice"""
)
# With one of these, a heading is about somebody else.
OTHER_PEOPLE = (
    STAFF
    | FAMILY
    | listed(
        """contact contacts emergency urgence doctor gp medecin sibling siblings brother sister buddy partner
    friend kin childminder collected pickup lives"""
    )
)
TITLES = listed("mr mrs ms mx miss dr mme madame monsieur mlle maitresse maitre")
CLASSROOM_JOBS = listed(
    """monitor monitors helper leader captain council councillor rep representative prefect buddy messenger
    librarian eco champion ambassador holder warrior delegue deleguee suppleant facteur"""
)

# A row named only with these and with SMALL is a mark sheet's own.
SUMMARIES = listed(
    """total totals subtotal average averages avg mean median points score scores marks highest lowest
    maximum minimum deviation stdev count percent percentage attendance date test target benchmark
    weight weighting summary signature expected moyenne moyennes mediane effectif ecart bareme
    coefficient coef somme reussite towards depth exceeding emerging developing due out rate std"""
)
# Words of school life that are never a person's name.
SCHOOL = (
    SUMMARIES
    | PUPILS - {"son", "child", "childs"}
    | listed(
        """class classes classe group groups groupe table tables team equipe list liste register roster
    school ecole primary academy elementary year term room teacher teachers staff assistant adults
    enseignant enseignante note notes legend legende comments updated printed example sample reading
    writing maths math spelling phonics science homework level subject week monday tuesday wednesday
    thursday lundi mardi mercredi jeudi vendredi lecture dictee calcul reception nursery leavers
    name names nom prenom unknown tbc tba spare vacant number present continued mondays tuesdays
    wednesdays thursdays fridays swimming infants"""
    )
)
# The words for staff, less those that are also last names.
POSTS = STAFF - listed("ta aide coach nurse prof")
SCHOOL |= POSTS
# Words of SCHOOL that are last names when they follow a first name.
ALSO_LAST_NAMES = listed("mean due date marks count room term weight rate out")
# Small words that go with those of SCHOOL in a title, and may also be names.
SMALL = listed(
    """of the for per all in on a an and s de du des la le les l d sur et max min mark top best low
    high pass grand overall possible standard dev type range mode sum key no general generale plus
    haute basse meilleure national boys girls available taux possibles working greater at below
    above males females"""
)
# What teachers note beside a name.
NOTES = listed(
    """allergy allergies allergic asthma asthmatic inhaler epipen diabetes diabetic epilepsy eczema
    coeliac celiac gluten dairy lactose nut nuts peanut peanuts egg eggs vegetarian vegan halal
    glasses hearing wheelchair medical medication dyslexia dyslexic autism autistic adhd asd ehcp
    eal esl ell iep fsm semh slcn send premium absent absente leaver leaving withdrawn starter twin
    twins photo photos consent lunch dinners adopted fostered allergie allergique asthme asthmatique
    diabete arachide arachides lunettes dyslexique tdah ppre aesh ulis cantine garderie redoublant
    redoublante nouveau nouvelle jumeau jumelle age aged 504 protection safeguarding carer looked
    alternee"""
)
# Notes that are also names, and so count only in capitals or after a mark.
SHORT_NOTES = listed("sen pp lac new left pai pap pps avs dys sp ta")
GONE = listed("left leaver leavers leaving withdrawn moved transferred gone parti partie partis radie radiee")
# What schools call their classes.
CLASS_NAMES = listed(
    """acorn acorns alder apple ash aspen beech birch cedar cherry chestnut elder elm fir hawthorn
    juniper larch maple oak pine poplar redwood rowan spruce sycamore walnut willow yew badgers
    bears bees butterflies caterpillars dolphins ducklings eagles falcons foxes hedgehogs herons
    kestrels kingfishers ladybirds lions otters owls pandas penguins puffins rabbits robins
    squirrels starlings swallows swans swifts tigers wrens kites hawks jays doves moles whales seals
    turtles"""
)

# With one of these, a heading names a column that holds neither classes nor pupils.
DETAILS = (
    NOTES
    | SUMMARIES
    | listed(
        """dob birth birthday born naissance age gender sex sexe genre pronouns email mail courriel phone
    telephone tel mobile address adresse street town city ville commune county state country pays
    postcode zip language langue ethnic ethnicity nationality religion house meal meals dinner diet
    dietary bus transport club note notes comment comments remarks remarque remarques observations
    commentaire commentaires reading writing maths math spelling phonics book band level mark result
    rank size seat locker peg table colour color team job paid relationship relation lien title civilite
    middle known nickname username user login password previous last next former future precedente
    prochaine regime blood status work homework participation grade grades favourite favorite hobby"""
    )
)
