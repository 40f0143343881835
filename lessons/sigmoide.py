# ---
# givens: [0.1, 0.2, 0.25, 0.4, 0.5, 0.6, 0.8, 0.9]
# ---

# %% [markdown]
# # La sigmoïde et les cotes
#
# *Objectif : passer d'un score à une probabilité et inversement, puis lire un coefficient comme un rapport
# de cotes. Prérequis : [la première leçon](classer.md), l'exponentielle et le logarithme.*
#
# Un client doit à sa banque 250 dollars de plus qu'un autre. De combien son risque de défaut est-il plus
# élevé ? Une droite donnerait le même écart, quel que soit le solde de départ. Pourtant, cette somme ne
# devrait pas faire une grande différence entre deux clients qui ne doivent presque rien, ni entre deux
# clients qui croulent sous les dettes. Cherchons dans les données la forme que prend le risque.
#
# ## Des points à la courbe
#
# Reprenons l'échantillon de clients simulés, avec le solde pour seul prédicteur, en milliers de dollars.
# La classe positive est le défaut.

# %%
import numpy as np

from logitlab import datasets, models

X, defaut = datasets.load("default_sample", ["balance"])
solde = X[:, 0]

# %% tags=["hide-code"]
from frenchtext import number
from logitlab import exercises, tables
from logitlab.explore import explorable, slider
from logitlab.figures import sigmoid as figures

figures.outcomes(
    solde[::3], defaut[::3], caption="Défaut et solde (un client sur trois)"
)

# %% [markdown]
# Les défauts sont plutôt à droite, mais on ne voit aucune courbe. Un client pris seul ne montre pas sa
# probabilité : il a fait défaut ou non. Regroupons donc les clients par tranches de 250 dollars, et
# calculons la part de défauts dans chacune. La division entière `//` donne à chaque client le numéro de sa
# tranche.

# %%
largeur = 0.25
tranche = (solde // largeur).astype(int)
for k in np.unique(tranche):
    y = defaut[tranche == k]
    debut = k * largeur
    print(f"Dès {debut:.2f} : {y.sum():3} / {len(y):3} = {y.mean():.2f}")

# %% [markdown]
# Chaque ligne donne le solde où commence la tranche, puis le nombre de défauts divisé par le nombre de
# clients. Cette part passe de 0 à 1, mais pas à vitesse constante. Est-ce encore vrai avec des tranches
# deux fois plus larges ?
#
# Ajustons une régression logistique, et traçons sa courbe. Sur la même figure, un losange marque le solde
# moyen et la part de défauts de chaque tranche.

# %%
modele = models.fit(solde, defaut)

# %% tags=["hide-code"]
effectifs = np.bincount(tranche)
parts = np.bincount(tranche, weights=defaut) / effectifs
centres = np.bincount(tranche, weights=solde) / effectifs
figures.proportions(centres, parts, modele)

# %% tags=["hide"]
assert parts[0] == 0 and parts[-1] == 1 and np.all(np.diff(parts) >= 0)
assert np.argmax(np.diff(parts)) == 4
assert np.abs(modele.probability(centres) - parts).max() < 0.05

# %% [markdown]
# Les parts dessinent un S : presque plat au début, raide au milieu, de nouveau plat à la fin. D'une tranche
# à la suivante, la part de défauts bondit de {{ parts[4]:.0% }} à {{ parts[5]:.0% }}. Le modèle suit ce mouvement
# de près. Il n'a pourtant pas vu nos tranches : il a été ajusté sur les 0 et les 1 de ces mêmes clients, et
# il tient en deux coefficients.
#
# ## La fonction logistique
#
# Cette courbe est celle de la **fonction logistique**, que l'on appelle couramment la **sigmoïde**
# (*sigmoid*) :
#
# $$\boxed{\sigma(z) = \frac{1}{1 + e^{-z}}}$$
#
# Sa forme se lit dans la formule.
#
# - Quand $z$ est très grand, $e^{-z}$ est presque nul et $\sigma(z)$ s'approche de 1. Quand $z$ est très
#   négatif, $e^{-z}$ est énorme et $\sigma(z)$ s'approche de 0. Ni 0 ni 1 ne sont jamais atteints.
# - Elle est strictement croissante, et $\sigma(0) = 1/(1 + 1) = 0,5$.
# - Sa courbe est symétrique par rapport à ce point : $\sigma(-z) = 1 - \sigma(z)$. Changer le signe du
#   score revient à échanger les deux classes.
#
# Avec un seul prédicteur $x$, le modèle s'écrit $p = \sigma(z)$, où $z = \beta_0 + \beta_1 x$. Faites
# varier les deux coefficients, sans oublier les valeurs négatives. Lequel déplace la courbe sans la
# déformer ? Que se passe-t-il quand $\beta_1$ est nul ?


# %% tags=["hide-code"]
@explorable(
    b0=slider("Ordonnée à l'origine β₀", -3, 3, step=1, value=0),
    b1=slider("Coefficient β₁", -3, 3, step=0.5, value=1),
)
def forme(b0, b1):
    if b1 == 0:
        lecture = f"La probabilité vaut **{number(models.sigmoid(b0), '.2f')}** quel que soit x."
    else:
        lecture = (
            f"Point milieu : x = **{number(-b0 / b1, '.2f')}**. "
            f"Pente de la tangente, en pointillé : **{number(b1 / 4)}**."
        )
    return figures.shaped(b0, b1), lecture


forme

# %% [markdown]
# Le coefficient $\beta_1$ règle le sens et la raideur. La courbe monte s'il est positif, descend s'il est
# négatif, et la transition est d'autant plus brusque qu'il est loin de zéro. S'il est nul, $x$ ne joue
# plus aucun rôle. L'ordonnée à l'origine $\beta_0$ fait glisser la courbe horizontalement, et fixe la
# probabilité en $x = 0$, qui vaut $\sigma(\beta_0)$.
#
# Deux repères suffisent pour tracer la courbe à main levée, si $\beta_1 \neq 0$. Le **point milieu** est
# la valeur de $x$ où $p = 0,5$, donc où le score s'annule :
#
# $$\beta_0 + \beta_1 x = 0 \iff x = -\frac{\beta_0}{\beta_1}.$$
#
# Le second repère est la **pente** en ce point. La dérivée, calculée dans l'encadré ci-dessous, vaut
#
# $$\frac{\mathrm{d}p}{\mathrm{d}x} = \beta_1\, p\,(1 - p).$$
#
# Le produit $p\,(1 - p)$ atteint son maximum, $1/4$, pour $p = 0,5$. C'est donc au point milieu que la
# courbe est la plus raide, et sa pente y vaut $\beta_1/4$. Une unité de $x$ ne change jamais la probabilité
# de plus de $|\beta_1|/4$.
#
# ??? note "Démontrer la symétrie et calculer la dérivée"
#     En réduisant au même dénominateur, puis en multipliant le haut et le bas par $e^z$, on trouve
#
#     $$\begin{aligned} 1 - \sigma(z) &= \frac{e^{-z}}{1 + e^{-z}} \\[8pt] &= \frac{1}{e^{z} + 1} = \sigma(-z). \end{aligned}$$
#
#     La dérivée de $1/u$ est $-u'/u^2$. Avec $u = 1 + e^{-z}$, on a $u' = -e^{-z}$, d'où
#
#     $$\begin{aligned} \sigma'(z) &= \frac{1}{1 + e^{-z}} \times \frac{e^{-z}}{1 + e^{-z}} \\[8pt] &= \sigma(z)\,\bigl(1 - \sigma(z)\bigr). \end{aligned}$$
#
#     Comme $z = \beta_0 + \beta_1 x$, dériver par rapport à $x$ multiplie ce résultat par $\beta_1$. Enfin,
#     $p\,(1 - p) = \frac14 - (p - \frac12)^2$ ne dépasse jamais $\frac14$.
#
# Calculons ces deux repères pour notre modèle.

# %%
beta_0, beta_1 = modele.parameters
print(f"beta_0 = {beta_0:.2f}, beta_1 = {beta_1:.2f}")
print(f"Point milieu : {-beta_0 / beta_1:.3f}")
print(f"Pente en ce point : {beta_1 / 4:.2f}")

# %% tags=["hide"]
milieu = -beta_0 / beta_1
avant, apres = modele.probability([milieu - 0.005, milieu + 0.005])
assert abs(modele.probability([milieu + 0.01])[0] - 0.5 - beta_1 / 400) < 1e-4
assert abs((apres - avant) / 0.01 - beta_1 / 4) < 1e-3 and beta_1 / 4 > 1

# %% [markdown]
# Dans l'échantillon, le risque atteint un demi pour un solde de {{ 1000 * milieu:.0f }} dollars. La pente y
# vaut {{ beta_1 / 4:.2f }} par millier de dollars. Une probabilité ne peut pas gagner autant : la courbe
# s'aplatit bien avant, et cette pente ne vaut que pour de petits écarts. Avec 10 dollars de plus, soit un
# centième de millier, le risque gagne environ {{ beta_1 / 400:.3f }} : il passe de
# {{ modele.probability([milieu])[0]:.0% }} à {{ modele.probability([milieu + 0.01])[0]:.1% }}.

# %% [markdown] tags=["exercise"]
# La probabilité qu'une graine germe après $x$ années de stockage suit un modèle logistique, de score
# $z = 4 - 0,8\,x$. Au bout de combien d'années une graine n'a-t-elle plus qu'une chance sur deux de
# germer ? Quelle est alors la pente de la courbe ? Quelle est la probabilité de germer après deux ans ?
#
# ??? tip "Indice"
#     Ici, $\beta_0 = 4$ et $\beta_1 = -0,8$. Pour la dernière question, calculez tout le score avant
#     d'appliquer la sigmoïde.
#
# ??? success "Solution"
#     Le score s'annule en $x = 4/0,8 = {{ 4 / 0.8:.0f }}$ ans. La pente y vaut
#     $-0,8/4 = {{ -0.8 / 4:.1f }}$ par an. Après deux ans, $z = 4 - 0,8 \times 2 = {{ 4 - 0.8 * 2:.1f }}$, et
#
#     $$p = \frac{1}{1 + e^{{{ 0.8 * 2 - 4:.1f }}}} = {{ models.sigmoid(4 - 0.8 * 2):.2f }}.$$
#
#     En oubliant l'ordonnée à l'origine, on trouverait {{ models.sigmoid(-0.8 * 2):.2f }}, et la conclusion
#     opposée.

# %% tags=["hide-code"]
exercises.numeric(
    "graines",
    exercises.step(
        "Point milieu, en années",
        4 / 0.8,
        digits=1,
        wrong=[
            (
                -4 / 0.8,
                r"Attention aux signes : dans $-\beta_0/\beta_1$, le coefficient est lui-même négatif.",
            ),
            (
                0.8 / 4,
                "Vous avez inversé la fraction. Cherchez la valeur de $x$ qui annule le score.",
            ),
        ],
    ),
    exercises.step(
        "Pente en ce point",
        -0.8 / 4,
        digits=2,
        wrong=[
            (
                -0.8,
                "C'est la pente du score. Au point milieu, celle de la probabilité en est le quart.",
            ),
            (0.8 / 4, "La courbe descend : sa pente est négative."),
        ],
    ),
    exercises.step(
        "Probabilité après deux ans",
        models.sigmoid(4 - 0.8 * 2),
        digits=2,
        wrong=[
            (
                models.sigmoid(-0.8 * 2),
                "Vous avez oublié l'ordonnée à l'origine dans le score.",
            ),
            (
                models.sigmoid(0.8 * 2 - 4),
                "C'est la probabilité de ne pas germer. L'exposant est $-z$.",
            ),
            (
                4 - 0.8 * 2,
                "C'est le score. Il reste à lui appliquer la sigmoïde.",
            ),
        ],
    ),
)

# %% [markdown]
# ## La cote et le logit
#
# Que mesure au juste le score ? Pour le comprendre, il faut exprimer les chances à la manière des
# parieurs. La **cote** (*odds*) d'un événement compare la probabilité qu'il arrive à celle qu'il n'arrive
# pas :
#
# $$\text{cote} = \frac{p}{1 - p}, \qquad p = \frac{\text{cote}}{1 + \text{cote}}.$$
#
# Si $p = 0,8$, la cote vaut $0,8/0,2 = 4$, et l'on dit « quatre contre un » : quatre défauts pour un bon
# payeur. Aux courses, les cotes sont données dans l'autre sens : un cheval à quatre contre un a quatre
# chances de perdre pour une de gagner.
#
# Une cote peut être aussi grande que l'on veut, mais reste positive. Son logarithme népérien, la
# **log-cote** (*log-odds*), peut prendre n'importe quelle valeur, comme un score. La fonction qui va de la
# probabilité à la log-cote s'appelle le **logit** :
#
# $$\boxed{\operatorname{logit}(p) = \ln \frac{p}{1 - p}}$$

# %% tags=["hide-code"]
tables.table(
    ["Probabilité", "Cote", "Log-cote"],
    [
        (f"p = {number(p)}", p / (1 - p), models.logit(p))
        for p in (0.01, 0.1, 0.2, 0.5, 0.8, 0.9, 0.99)
    ],
    formats=".2f",
    highlight=3,
    caption="Trois façons de dire la même chose",
)

# %% [markdown]
# Deux probabilités complémentaires, comme 0,1 et 0,9, ont des cotes inverses et des log-cotes opposées.
# Calculons maintenant la cote que donne notre modèle. Si $p = 1/(1 + e^{-z})$, alors
# $1 - p = e^{-z}/(1 + e^{-z})$. Dans le quotient, les dénominateurs se simplifient. Il reste
#
# $$\frac{p}{1 - p} = \frac{1}{e^{-z}} = e^{z}.$$
#
# En prenant le logarithme, on obtient $\operatorname{logit}(p) = z$ : **le score est la log-cote**. Le logit
# et la fonction logistique sont réciproques l'un de l'autre, et le modèle peut s'écrire de deux façons
# équivalentes :
#
# $$\begin{aligned} p &= \sigma(\beta_0 + \beta_1 x), \\ \operatorname{logit}(p) &= \beta_0 + \beta_1 x. \end{aligned}$$
#
# La seconde dit ce que suppose la régression logistique : la log-cote, tracée en fonction de $x$, est une
# droite. Cette hypothèse peut être fausse, et nos tranches permettent de la contrôler. Traçons le logit de
# leur part de défauts en fonction du solde.

# %% tags=["hide-code"]
figures.straightened(centres, parts, modele)

# %% tags=["hide"]
mixtes = (parts > 0) & (parts < 1)
ecarts = models.logit(parts[mixtes]) - modele.score(centres[mixtes])
assert np.corrcoef(centres[mixtes], models.logit(parts[mixtes]))[0, 1] > 0.99
assert np.abs(ecarts).max() < 0.7
# Chaque écart reste sous deux erreurs types du logit de sa tranche.
variances = 1 / (effectifs * parts * (1 - parts))[mixtes]
assert np.all(np.abs(ecarts) < 2 * np.sqrt(variances))

# %% [markdown]
# Les points s'alignent à peu près, avec des écarts que le hasard suffit à expliquer dans de si petits
# groupes : l'hypothèse est raisonnable ici. Il manque {{ (~mixtes).sum() }}
# tranches, dont la part vaut 0 ou 1 et dont le logit est donc infini. C'est aussi pourquoi on ne peut pas
# ajuster le modèle par une régression linéaire sur le logit des $y$, qui valent tous 0 ou 1 : il faudra
# [une autre méthode](vraisemblance.md).
#
# !!! warning "Erreur fréquente"
#     Appeler « logit » la courbe en S. La fonction logistique va du score à la probabilité ; le logit fait
#     le trajet inverse, et n'accepte que des nombres strictement compris entre 0 et 1. La confusion vient de ce que la
#     régression logistique s'appelle aussi « modèle logit ».

# %% [markdown] tags=["exercise"]
# La banque veut savoir à partir de quel solde le risque atteint une valeur donnée. Écrivez la fonction
# qui renvoie le $x$ pour lequel le modèle annonce la probabilité `p`.
#
# ??? tip "Indice"
#     Remontez le chemin : de la probabilité au score, puis du score à $x$.
#
# ??? tip "Second indice"
#     Résolvez $\beta_0 + \beta_1 x = \operatorname{logit}(p)$. Le logarithme népérien s'écrit `np.log`.
#
# ??? success "Solution"
#     On trouve $x = (\operatorname{logit}(p) - \beta_0)/\beta_1$. Pour $p = 0,5$, le logit est nul et l'on
#     retrouve le point milieu. Dans l'échantillon, le risque atteint 0,9 pour un solde de
#     {{ 1000 * (models.logit(0.9) - beta_0) / beta_1:.0f }} dollars.


# %% tags=["hide-code"]
def x_pour(p, beta_0, beta_1):
    """La valeur de x pour laquelle le modèle annonce la probabilité p."""
    z = np.log(p / (1 - p))
    return (z - beta_0) / beta_1


def avec_la_sigmoide(p, beta_0, beta_1):
    return (1 / (1 + np.exp(-p)) - beta_0) / beta_1


def avec_la_cote(p, beta_0, beta_1):
    return (p / (1 - p) - beta_0) / beta_1


def sans_ordonnee(p, beta_0, beta_1):
    return np.log(p / (1 - p)) / beta_1


def en_base_dix(p, beta_0, beta_1):
    return (np.log10(p / (1 - p)) - beta_0) / beta_1


def autre_essai(hasard):
    beta_1 = hasard.choice([-1, 1]) * hasard.integers(1, 50) / 10
    return (
        hasard.integers(1, 100) / 100,
        hasard.integers(-80, 81) / 10,
        beta_1,
    )


exercises.code(
    "remonter",
    x_pour,
    inputs=[(0.5, -8, 4), (0.9, -8, 4), (0.2, 4, -0.8)],
    draw=autre_essai,
    wrong=[
        (
            avec_la_sigmoide,
            "Vous appliquez la fonction logistique à une probabilité. Pour revenir au score, il faut sa réciproque, le logit.",
        ),
        (
            avec_la_cote,
            "Vous vous arrêtez à la cote. Le score est son logarithme.",
        ),
        (
            sans_ordonnee,
            "Vous avez oublié l'ordonnée à l'origine : retranchez-la du score avant de diviser.",
        ),
        (en_base_dix, "Le logit emploie le logarithme népérien, `np.log`."),
    ],
)

# %% [markdown]
# ## Le rapport de cotes
#
# Une cote décrit un groupe. Comparons maintenant deux groupes : le risque vaut $p_0$ dans celui qui sert de
# référence, et $p_1$ dans l'autre. Le **risque relatif** (*relative risk*) est le quotient de leurs
# probabilités, et le **rapport de cotes** (*odds ratio*) celui de leurs cotes :
#
# $$\mathrm{RR} = \frac{p_1}{p_0}, \qquad \mathrm{RC} = \frac{p_1/(1 - p_1)}{p_0/(1 - p_0)}.$$
#
# Tous deux valent 1 quand les groupes courent le même risque.

# %% [markdown] tags=["exercise"]
# Après un banquet, 6 des 10 convives qui ont pris des huîtres sont malades, contre 2 des 10 autres.
# Calculez la cote de la maladie chez les amateurs d'huîtres. Comparez-les ensuite aux autres convives, par
# le rapport de cotes puis par le risque relatif.
#
# ??? tip "Indice"
#     Avec des effectifs, la cote est le nombre de malades divisé par le nombre de bien portants.
#
# ??? success "Solution"
#     La cote vaut $6/4 = {{ 6 / 4:.1f }}$ avec les huîtres, et $2/8 = {{ 2 / 8:.2f }}$ sans. Le rapport de
#     cotes est leur quotient, {{ (6 / 4) / (2 / 8):.0f }}. Le risque relatif vaut
#     $(6/10)/(2/10) = {{ 6 / 2:.0f }}$. Les amateurs d'huîtres sont trois fois plus souvent malades, et non
#     six fois.

# %% tags=["hide-code"]
cote_avec, cote_sans = 6 / 4, 2 / 8
exercises.numeric(
    "banquet",
    exercises.step(
        "Cote avec les huîtres",
        cote_avec,
        digits=1,
        wrong=[
            (
                6 / 10,
                "C'est la probabilité. Divisez le nombre de malades par celui des bien portants.",
            ),
            (
                cote_avec / cote_sans,
                "C'est le rapport de cotes. Une cote ne concerne qu'un seul groupe.",
            ),
            (
                4 / 6,
                "Vous avez inversé la fraction : les malades vont au numérateur.",
            ),
        ],
    ),
    exercises.step(
        "Rapport de cotes",
        cote_avec / cote_sans,
        digits=1,
        wrong=[
            (
                cote_avec,
                "C'est la cote d'un seul groupe. Divisez-la par celle de l'autre.",
            ),
            (
                6 / 2,
                "C'est le risque relatif : vous avez divisé des probabilités, et non des cotes.",
            ),
            (
                cote_sans / cote_avec,
                "Mettez les amateurs d'huîtres au numérateur.",
            ),
        ],
    ),
    exercises.step(
        "Risque relatif",
        6 / 2,
        digits=1,
        wrong=[
            (
                cote_avec / cote_sans,
                "C'est le rapport de cotes. Divisez les deux probabilités.",
            ),
            (
                (6 - 2) / 10,
                "C'est la différence des risques. On demande leur quotient.",
            ),
        ],
    ),
)

# %% [markdown]
# Revenons au modèle, où la cote vaut $e^{\beta_0 + \beta_1 x}$. Comparons un client de solde $x + d$ à un
# client de solde $x$ :
#
# $$\mathrm{RC} = \frac{e^{\beta_0 + \beta_1 (x + d)}}{e^{\beta_0 + \beta_1 x}} = e^{\beta_1 d}.$$
#
# Le point de départ $x$ a disparu. **Une unité de plus multiplie la cote par $e^{\beta_1}$**, d'où que l'on
# parte. Voilà le sens d'un coefficient : c'est le logarithme d'un rapport de cotes. Avec plusieurs
# prédicteurs, le même calcul donne $e^{\beta_j}$ pour une unité de $x_j$, les autres restant fixes.
#
# Nous pouvons répondre à la question du début, où l'écart est de 250 dollars, soit $d = 0,25$. Partons de
# trois soldes différents. La méthode `probability` enchaîne le calcul du score et la sigmoïde.

# %%
depart = np.array([0.5, 1.25, 2.0])
p0 = modele.probability(depart)
p1 = modele.probability(depart + 0.25)

risque_relatif = p1 / p0
rapport_de_cotes = (p1 / (1 - p1)) / (p0 / (1 - p0))
print("RR :", risque_relatif.round(2))
print("RC :", rapport_de_cotes.round(2))

# %% tags=["hide-code"]
tables.table(
    ["Solde", "Avant", "Après", "RR", "RC"],
    zip(
        (f"De {number(d)} à {number(d + 250)}" for d in 1000 * depart),
        *(p0, p1, risque_relatif, rapport_de_cotes),
        strict=True,
    ),
    formats=["", ".1%", ".1%", ".2f", ".2f"],
    caption="Le risque avant et après 250 dollars de plus",
)

# %% tags=["hide"]
assert np.allclose(rapport_de_cotes, np.exp(0.25 * beta_1))
assert np.all((risque_relatif > 1) & (risque_relatif < rapport_de_cotes))
entier = models.fit(*datasets.load("default", ["balance"]))
assert (
    modele.intervals()[1, 0]
    < entier.coefficients[0]
    < modele.intervals()[1, 1]
)
assert (
    round(
        (len(datasets.load("default")[1]) - defaut.sum())
        / np.sum(defaut == 0),
        -1,
    )
    == 20
)
assert risque_relatif[0] > 0.97 * rapport_de_cotes[0]
assert np.divide(*entier.probability([1.5, 1.25])) > 1.5 * risque_relatif[1]
assert risque_relatif[2] < 1.02 and np.all((p1 - p0)[[0, 2]].round(2) == 0.02)

# %% [markdown]
# Dans les trois cas, 250 dollars de plus multiplient la cote par
# $e^{0,25\,\beta_1} = {{ rapport_de_cotes[0]:.2f }}$. Mais le risque gagne {{ 100 * (p1 - p0)[1]:.0f }}
# points de pourcentage au milieu de la courbe, et deux environ aux extrémités. Le risque relatif n'est pas
# constant non plus. Pour le relier au rapport de cotes, isolons $p_1/p_0$ dans la définition de celui-ci :
#
# $$\mathrm{RC} = \mathrm{RR} \times \frac{1 - p_0}{1 - p_1}.$$
#
# Quand l'événement est rare dans les deux groupes, comme à la première ligne, la fraction est proche de 1
# et les deux mesures se confondent presque. Sinon, elles peuvent être très différentes, et le rapport de
# cotes est toujours le plus éloigné de 1.
#
# Ces risques sont ceux de l'échantillon, riche en défauts. Mais une cote est un nombre de défauts divisé
# par un nombre de bons payeurs. Si l'on ne garde, au hasard, qu'un bon payeur sur vingt, toutes les cotes
# sont multipliées par vingt, et leurs quotients ne changent pas. L'échantillon permet donc d'estimer le
# rapport de cotes de la clientèle entière, alors qu'il fausse ses risques et ses risques relatifs. Ce n'est
# qu'une estimation : avec tous les clients, on trouve {{ np.exp(0.25 * entier.coefficients[0]):.2f }} au lieu
# de {{ rapport_de_cotes[0]:.2f }}, et nous apprendrons à [chiffrer cette incertitude](inference.md). Enfin, un
# rapport de cotes ne fait que comparer des clients : il ne prouve pas que le solde est la cause du défaut.
#
# !!! warning "Erreur fréquente"
#     Lire un rapport de cotes comme « tant de fois plus de risque ». Ce n'est pas un risque
#     relatif : un risque de {{ p0[2]:.0% }} ne peut pas être multiplié par {{ rapport_de_cotes[2]:.1f }}. Ce
#     n'est pas non plus une cote. La cote d'un client est $e^z$, et dépend aussi de $\beta_0$ et de $x$.

# %% [markdown] tags=["exercise"]
# Dans un modèle logistique du défaut, un prédicteur vaut 1 si le client a déjà payé en retard, et 0 sinon.
# Son coefficient vérifie $e^{\beta} = 3$. On compare deux clients identiques par ailleurs. Celui qui n'a
# jamais eu de retard a un risque de 0,4. Que peut-on dire de l'autre ?
#
# ??? tip "Indice"
#     Passez du risque à la cote, appliquez le rapport de cotes, puis revenez au risque.
#
# ??? success "Solution"
#     Un risque de 0,4 correspond à une cote de $0,4/0,6 = 2/3$. Multipliée par 3, elle vaut 2, soit un
#     risque de $2/(1 + 2) = {{ models.sigmoid(models.logit(0.4) + np.log(3)):.2f }}$. La cote a triplé,
#     mais le risque n'a même pas doublé.

# %% tags=["hide-code"]
assert np.isclose(models.sigmoid(models.logit(0.4) + np.log(3)), 2 / 3)
exercises.choice(
    "lire-un-rapport",
    right=[
        (
            "Il a deux chances sur trois de faire défaut.",
            "Sa cote vaut deux contre un, le triple de celle du premier.",
        )
    ],
    wrong=[
        (
            "Il a trois fois plus de chances de faire défaut.",
            "Vous lisez le rapport de cotes comme un risque relatif. Le risque de ce client dépasserait 1.",
        ),
        (
            "Il a trois chances sur quatre de faire défaut.",
            "Vous prenez 3 pour la cote de ce client. C'est un rapport de cotes : il multiplie la cote du premier.",
        ),
        (
            "Il a un score trois fois plus élevé que le premier.",
            r"C'est la cote qui est multipliée. Le score, lui, augmente de $\ln 3$.",
        ),
    ],
)

# %% [markdown]
# ## Avec SciPy et scikit-learn
#
# SciPy fournit les deux fonctions : `logit`, et la sigmoïde sous le nom d'`expit`. Dans scikit-learn,
# $\beta_0$ se trouve dans `intercept_` et les autres coefficients dans `coef_`. L'option `C` règle la
# pénalité : plus `C` est grand, plus elle est faible. Avec $10^{10}$, elle devient négligeable. Les options
# `solver` et `tol` ne servent ici qu'à obtenir davantage de décimales exactes.

# %%
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

logistique = LogisticRegression(C=1e10, solver="newton-cholesky", tol=1e-10)
logistique.fit(X, defaut)
ordonnee, coefficient = logistique.intercept_[0], logistique.coef_[0, 0]

x = 1.0  # un solde de 1 000 dollars
annonce = logistique.predict_proba([[x]])[0, 1]  # client 0, classe 1
print(f"predict_proba : {annonce:.3f}")
print(f"Par la formule : {expit(ordonnee + coefficient * x):.3f}")
print(f"Retour au score : {logit(annonce):.2f}")
print(f"Sans l'ordonnée : {expit(coefficient * x):.3f}")

# %% tags=["hide"]
assert np.allclose([ordonnee, coefficient], modele.parameters)
assert np.isclose(annonce, expit(ordonnee + coefficient * x))
assert annonce < 0.5 < 0.99 < expit(coefficient * x)

# %% [markdown]
# La formule redonne bien la probabilité de `predict_proba`, {{ annonce:.3f }}, et le logit ramène au score,
# {{ logit(annonce):.2f }}. La dernière ligne montre un oubli facile à commettre, puisque `coef_` ne
# contient pas l'ordonnée à l'origine : sans elle, le risque de ce client grimpe à
# {{ expit(coefficient * x):.3f }}.
#
# ## À retenir
#
# - La fonction logistique $\sigma$ transforme un score en probabilité. Le logit fait l'inverse.
# - La cote vaut $p/(1 - p) = e^z$ : le score est une log-cote. Il comprend toujours l'ordonnée à l'origine.
# - La courbe $\sigma(\beta_0 + \beta_1 x)$ passe par 0,5 en $x = -\beta_0/\beta_1$, avec la pente
#   $\beta_1/4$.
# - Une unité de $x$ ajoute $\beta_1$ au score et multiplie la cote par $e^{\beta_1}$. Son effet sur la
#   probabilité dépend du point de départ.
# - Un rapport de cotes est proche du risque relatif quand l'événement est rare dans les deux groupes.
#   Sinon, il peut être bien plus éloigné de 1.
