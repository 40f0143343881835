"""Short French explanations for errors and warnings."""

import re
from collections.abc import Sequence

# `type` is an exception's class or one of its bases, `match` a pattern in its message, which the
# reader's line follows, and `text` may use the pattern's groups as \1. A course's own rules may add
# a `lesson` to link to.
Rule = dict[str, str]

_PYTHON = [
    (
        "IndentationError",
        "",
        "Les lignes d'un même bloc doivent commencer à la même colonne, et un bloc ouvert par "
        "deux-points doit être décalé de quatre espaces.",
    ),
    (
        "SyntaxError",
        r"was never closed|unmatched|does not match opening",
        "Une parenthèse, un crochet ou une accolade n'a pas son pendant.",
    ),
    ("SyntaxError", "unterminated", "Il manque le guillemet qui ferme ce texte."),
    ("SyntaxError", "expected ':'", "Il manque les deux-points à la fin de la ligne."),
    (
        "SyntaxError",
        "invalid non-printable character",
        "Cette ligne contient un caractère invisible, marqué ⍽ ci-dessus, le plus souvent une espace "
        "insécable. Effacez-le, et tapez une espace ordinaire s'il en faut une.",
    ),
    (
        "SyntaxError",
        "invalid character",
        "Python ne connaît pas ce caractère. Les guillemets courbes et le signe − viennent souvent "
        "d'un copier-coller : retapez-les au clavier.",
    ),
    (
        "SyntaxError",
        "positional argument follows keyword|leading zeros",
        "Vérifiez vos nombres : en Python, la virgule sépare deux valeurs, et un nombre décimal "
        "s'écrit avec un point. Les arguments sans nom se placent avant les autres.",
    ),
    (
        "SyntaxError",
        "",
        "Python n'arrive pas à lire cette ligne. Cherchez une virgule, une parenthèse ou un "
        "guillemet oubliés, ici ou à la ligne précédente.",
    ),
    (
        "NameError",
        r"name '(\w+)' is not defined",
        r"Python ne connaît pas « \1 ». Vérifiez l'orthographe et les majuscules, et que ce nom "
        "est défini ou importé plus haut.",
    ),
    (
        "ModuleNotFoundError",
        r"No module named '([\w.]+)'",
        r"Le module « \1 » n'est pas disponible dans cette page. Vérifiez son orthographe ; s'il "
        "vous le faut, téléchargez la leçon et ouvrez-la dans Jupyter.",
    ),
    (
        "ImportError",
        r"(matplotlib|pandas) is required|requires (matplotlib|pandas)",
        r"La page ne télécharge que les bibliothèques importées : ajoutez « import \1\2 » au "
        "début de la cellule.",
    ),
    (
        "ImportError",
        r"cannot import name '(\w+)'",
        r"Ce module ne contient rien qui s'appelle « \1 ». Vérifiez l'orthographe.",
    ),
    (
        "AttributeError",
        r"'NoneType' object",
        "Cette valeur est None : il manque peut-être un « return » dans une fonction.",
    ),
    (
        "AttributeError",
        r"has no attribute '(\w+)'",
        r"Cet objet n'a ni attribut ni méthode « \1 ». Vérifiez l'orthographe ; dir(objet) "
        "donne la liste de ce qui existe.",
    ),
    (
        "KeyError",
        "",
        "Cette clé ou cette colonne n'existe pas. Vérifiez l'orthographe, les accents et les "
        "majuscules.",
    ),
    (
        "IndexError",
        "",
        "Cet indice ne convient pas au tableau. On compte à partir de 0 : le dernier de n "
        "éléments porte le numéro n − 1.",
    ),
    ("ZeroDivisionError", "", "Ce calcul divise par zéro : son résultat n'est pas défini."),
    (
        "Exception",
        r"(?s)(?:too many values to unpack|positional arguments? but|multiple values for).*"
        r"\n[^\n\[]*?(?<![\w.,])(\d+),(\d+)(?![\w.]|,\d)[^\n]*$",
        r"Il y a une valeur de trop. Si \1,\2 est un nombre décimal, écrivez \1.\2 : en Python, la "
        "virgule sépare deux valeurs.",
    ),
    (
        "ValueError",
        "values to unpack",
        "Il faut autant de noms à gauche du signe = que de valeurs à droite.",
    ),
    (
        "FileNotFoundError",
        "",
        "Python ne voit pas les fichiers de votre appareil tant que vous ne les lui avez pas donnés. "
        "Ajoutez le vôtre, puis désignez-le par son nom seul. Ceux du cours sont dans le dossier data.",
    ),
    (
        "UnicodeDecodeError",
        "'utf-8'",
        "Ce fichier n'est pas du texte en UTF-8. Si c'est un CSV enregistré par Excel sous Windows, "
        'ajoutez encoding="cp1252" à la lecture ; si c\'est un classeur, enregistrez-le en CSV.',
    ),
    (
        "URLError",
        "",
        "Ici, Python n'a pas accès à Internet, pour que rien ne quitte votre appareil. Téléchargez "
        "le fichier avec votre navigateur, ajoutez-le, puis désignez-le par son nom.",
    ),
    (
        "MagicError",
        "",
        "Parmi les commandes propres à Jupyter, la page connaît %matplotlib, %time, %%time, %timeit "
        "et le point d'interrogation après un nom.",
    ),
    (
        "TypeError",
        r"'tuple'|not tuple",
        "Une des valeurs est un couple, pas un nombre. Avez-vous écrit un nombre décimal avec "
        "une virgule ? Python attend un point.",
    ),
    (
        "TypeError",
        "positional argument|keyword(-only)? argument",
        "Les arguments ne sont pas ceux que la fonction attend ; help(fonction) les décrit.",
    ),
    (
        "TypeError",
        "not callable",
        "Les parenthèses appellent une fonction, et cet objet n'en est pas une. Il faut peut-être "
        "les retirer, mettre des crochets ou ajouter un signe *.",
    ),
    (
        "TypeError",
        "",
        "Cette opération ne s'applique pas à ce type de valeur : un texte ou une liste, par "
        "exemple, là où il faut un nombre ou un tableau NumPy.",
    ),
    (
        "ValueError",
        "truth value of a",
        "« if », « and » et « or » attendent un seul booléen, pas un tableau. Combinez les "
        "conditions avec & et |, chacune entre parenthèses.",
    ),
    (
        "ValueError",
        "could not be broadcast|mismatch in its core dimension|not aligned|inconsistent numbers",
        "Les dimensions de ces tableaux ne s'accordent pas. Affichez leur attribut shape.",
    ),
    (
        "RuntimeWarning",
        "overflow",
        "Un résultat dépasse le plus grand nombre que la machine sait représenter.",
    ),
    (
        "RuntimeWarning",
        "divide by zero|invalid value",
        "Un calcul n'est pas défini (division par zéro, logarithme de zéro…) : il donne inf ou nan.",
    ),
    ("RecursionError", "", "Une fonction s'appelle elle-même sans jamais s'arrêter."),
    ("MemoryError", "", "Ce calcul demande plus de mémoire que le navigateur n'en accorde."),
    ("AssertionError", "", "La condition écrite après « assert » est fausse."),
    (
        "KeyboardInputError",
        "",
        "Une cellule ne peut pas lire le clavier. Écrivez la valeur directement dans le code.",
    ),
]


def available(packages: Sequence[str]) -> Rule:
    """What readers are told when they try to install something."""
    text = (
        f"Ces bibliothèques sont disponibles, et il suffit de les importer : {', '.join(packages)}. "
        "Pour une autre, téléchargez la leçon et ouvrez-la dans Jupyter."
    )
    return {"type": "NothingInstalled", "text": text}


def explain(kind: type, message: str, course_rules: Sequence[Rule]) -> tuple[str, str]:
    """The text and lesson of the first rule that fits, the course's own before Python's."""
    names = {base.__name__ for base in kind.__mro__}
    python_rules = [{"type": name, "match": match, "text": text} for name, match, text in _PYTHON]
    for rule in (*course_rules, *python_rules):
        if rule["type"] in names and (found := re.search(rule.get("match", ""), message)):
            return found.expand(rule["text"]), rule.get("lesson", "")
    return "", ""
