# ---
# givens: [0.1, 0.2, 0.3, 0.5, 0.8, 0.9, 0.99, 30 %]
# ---

# %% [markdown]
# # La frontière de décision
#
# *Objectif : voir où un modèle change d'avis, ce que le seuil y modifie, et jusqu'où se fier à une
# probabilité. Prérequis : [le logit](sigmoide.md) et [le calcul d'une décision](a-la-main.md).*
#
# En Antarctique, une biologiste mesure le bec d'un manchot : 44 mm de long, 18 mm de haut. Elle oublie de
# noter l'espèce. Était-ce un manchot Adélie ou un manchot à jugulaire (*Chinstrap*) ? Avec deux mesures,
# chaque oiseau est un point du plan. Nous allons donc pouvoir dessiner la réponse du modèle pour tous les
# becs à la fois.
#
# ## Deux espèces, deux mesures
#
# Cette fois, les [données](../donnees.md) sont réelles : elles ont été recueillies dans l'archipel Palmer.
# Nous gardons les oiseaux de ces deux espèces dont le bec a été mesuré. La classe positive est le manchot à
# jugulaire, et $p$ désignera toujours la probabilité de cette espèce.
#
# La longueur d'un bec varie bien plus que sa hauteur. Pour pouvoir comparer leurs coefficients, commençons
# par **standardiser** les prédicteurs : on retranche à chacun sa moyenne, puis on le divise par son écart
# type. Une unité représente alors un écart type, pour la longueur $x_1$ comme pour la hauteur $x_2$. Dans
# le code, `axis=0` demande un calcul par colonne.

# %%
import numpy as np

from logitlab import datasets, metrics, models

becs, jugulaire = datasets.load("penguins")  # longueur et hauteur, en mm
moyenne, ecart_type = becs.mean(axis=0), becs.std(axis=0)
X = (becs - moyenne) / ecart_type

modele = models.fit(X, jugulaire, penalty=1)
p = modele.probability(X)
print("Oiseaux :", len(X), "dont", jugulaire.sum(), "à jugulaire")
print("Écarts types :", ecart_type.round(1))
print("Coefficients :", modele.parameters.round(2))

# %% tags=["hide"]
b0, b1, b2 = modele.parameters
p_oublie = modele.probability(([44, 18] - moyenne) / ecart_type)[0]
assert ecart_type[0] > 4 * ecart_type[1]
assert -b2 / ecart_type[1] > b1 / ecart_type[0]
assert b1 > 0 > b2 and 3 < b1 / -b2 < 3.5 and 0.45 < p_oublie < 0.55

# %% [markdown]
# Le modèle a appris sur {{ len(X) }} oiseaux : {{ (jugulaire == 0).sum() }} Adélie et {{ jugulaire.sum() }} à
# jugulaire. L'option `penalty=1` reproduit la **pénalité** que scikit-learn applique d'office. Elle rapproche
# $\beta_1$ et $\beta_2$ de zéro, et nous en mesurerons l'effet plus bas. Les trois nombres affichés sont
# $\beta_0$, $\beta_1$ et $\beta_2$, d'où le score
#
# $$z = {{ b0:.2f }} + {{ b1:.2f }}\,x_1 - {{ -b2:.2f }}\,x_2.$$
#
# À hauteur égale, un bec plus long fait pencher vers le manchot à jugulaire. À longueur égale, un bec plus
# haut fait pencher vers l'Adélie. Un écart type de longueur ({{ ecart_type[0]:.1f }} mm) déplace le score
# environ trois fois plus qu'un écart type de hauteur ({{ ecart_type[1]:.1f }} mm). En millimètres, l'ordre
# s'inverserait : un millimètre de longueur déplace le score de {{ b1 / ecart_type[0]:.2f }}, et un millimètre de
# hauteur de {{ -b2 / ecart_type[1]:.2f }}.
#
# Dans la figure, la couleur du fond donne la décision, et celle de chaque point la véritable espèce. Les
# oiseaux mal classés sont entourés. Touchez ou survolez un oiseau pour lire sa probabilité. Déplacez
# ensuite le seuil : la limite entre les deux régions tourne-t-elle ? Quelle espèce fait les frais d'un
# seuil élevé ?

# %% tags=["hide-code"]
from frenchtext import number
from logitlab import charts, exercises, tables
from logitlab.explore import explorable, slider
from logitlab.figures.boundary import Plane

plan = Plane(becs, jugulaire, modele)


@explorable(seuil=slider("Seuil", 0.02, 0.98, step=0.02, value=0.5))
def vue(seuil):
    m = metrics.confusion(jugulaire, p, threshold=seuil)
    return (
        plan.decisions(seuil),
        f"Adélie mal classés : {m.fp} sur {m.fp + m.tn}. "
        f"Manchots à jugulaire mal classés : {m.fn} sur {m.fn + m.tp}. "
        f"Total des erreurs : **{m.fp + m.fn}**.",
    )


vue

# %% [markdown]
# ## Pourquoi la frontière est droite
#
# La limite entre les deux régions s'appelle la **frontière de décision** (*decision boundary*). C'est
# l'ensemble des points où $p = s$. Elle est rectiligne, ce qui peut surprendre pour un modèle bâti sur une
# courbe en S. Mais la probabilité ne dépend que du score, et $p = s$ équivaut à
# $z = \operatorname{logit}(s)$. La frontière a donc pour équation
#
# $$\boxed{\beta_0 + \beta_1 x_1 + \beta_2 x_2 = \operatorname{logit}(s)}$$
#
# C'est l'équation d'une droite. Si $\beta_2 \neq 0$, on peut isoler $x_2$ :
#
# $$x_2 = -\frac{\beta_1}{\beta_2}\, x_1 + \frac{\operatorname{logit}(s) - \beta_0}{\beta_2}.$$
#
# Le seuil n'apparaît pas dans la pente, $-\beta_1/\beta_2$. **Changer de seuil fait glisser la frontière
# sans la faire tourner.** Quand le seuil monte, la région positive rétrécit, et ce sont les manchots à
# jugulaire qui en font les frais. La figure est graduée en millimètres et non en écarts types, mais les
# frontières y restent des droites parallèles.
#
# Où est passé le S ? Imaginez la probabilité comme une altitude : une plaine du côté des Adélie, un plateau
# du côté des manchots à jugulaire, et un versant entre les deux. Chaque frontière est une ligne de niveau de
# ce relief, et le S est son profil.
#
# Avec un seul prédicteur, la frontière se réduit à un point. Avec trois, c'est un plan. Au-delà, on ne peut
# plus la dessiner, mais son équation garde la même forme : on parle d'**hyperplan**. Comme cette équation
# est du premier degré, on dit que la régression logistique est un **classifieur linéaire**. Pour obtenir
# une frontière courbe, il faut lui fournir d'autres prédicteurs, comme $x_1^2$ ou $x_1 x_2$.
#
# ??? note "Le score mesure une distance à la frontière"
#     Notons $\beta = (\beta_1, \beta_2)$, et plaçons-nous dans le plan des prédicteurs standardisés. Deux
#     points $a$ et $b$ d'une même frontière ont le même score, donc le produit scalaire
#     $\beta \cdot (a - b)$ est nul : le vecteur $\beta$ est perpendiculaire à la frontière.
#
#     Partons de la frontière $z = 0$, et avançons d'une longueur $d$ dans la direction de $\beta$. En
#     notant $\lVert\beta\rVert$ la longueur de ce vecteur, le déplacement s'écrit
#     $d\,\beta/\lVert\beta\rVert$. Le score, qui était nul, devient
#
#     $$z = \beta \cdot \frac{d\,\beta}{\lVert\beta\rVert} = d\,\lVert\beta\rVert.$$
#
#     Un oiseau se trouve donc à la distance $|z|/\lVert\beta\rVert$ de cette frontière, et le signe de $z$ dit
#     de quel côté. Plus les coefficients sont grands, plus la probabilité change vite quand on s'en éloigne.

# %% [markdown] tags=["exercise"]
# Un autre modèle a pour score $z = -1 + 4 x_1 - 2 x_2$. Au seuil de 0,5, sa frontière s'écrit
# $x_2 = a\,x_1 + b$. Trouvez $a$ et $b$. Que deviennent-ils au seuil de 0,9 ? On donne
# $\ln 9 = {{ np.log(9):.3f }}$.
#
# ??? tip "Indice"
#     Sur la frontière, le score vaut $\operatorname{logit}(s)$. Écrivez cette égalité, puis isolez $x_2$.
#
# ??? success "Solution"
#     Au seuil de 0,5, l'équation $-1 + 4 x_1 - 2 x_2 = 0$ donne $x_2 = {{ 4 / 2:.0f }} x_1 - {{ 1 / 2:.1f }}$.
#     Au seuil de 0,9, le second membre devient $\ln 9$, d'où
#
#     $$x_2 = 2 x_1 - \frac{1 + \ln 9}{2} = 2 x_1 - {{ (1 + np.log(9)) / 2:.2f }}.$$
#
#     La pente n'a pas changé. La droite est descendue, et la région positive, qui se trouve au-dessous, a
#     rétréci.


# %% tags=["hide-code"]
def ordonnee_au_score(z):
    return (z + 1) / -2


pente = -4 / -2
exercises.numeric(
    "equation",
    exercises.step(
        "a, au seuil de 0,5",
        pente,
        digits=1,
        wrong=[
            (
                -pente,
                r"Attention aux signes : dans $-\beta_1/\beta_2$, le dénominateur est négatif.",
            ),
            (1 / pente, "Vous avez isolé $x_1$ au lieu de $x_2$."),
        ],
    ),
    exercises.step(
        "b, au seuil de 0,5",
        ordonnee_au_score(0),
        digits=2,
        wrong=[
            (
                ordonnee_au_score(0.5),
                "Sur cette frontière, c'est la probabilité qui vaut 0,5. Le score vaut 0.",
            ),
            (
                -ordonnee_au_score(0),
                "Vérifiez le signe : $2 x_2 = 4 x_1 - 1$.",
            ),
        ],
    ),
    exercises.step(
        "a, au seuil de 0,9",
        pente,
        digits=1,
        wrong=[
            (
                pente * np.log(9),
                "Le seuil ne multiplie pas les coefficients : il ne change que le second membre.",
            )
        ],
    ),
    exercises.step(
        "b, au seuil de 0,9",
        ordonnee_au_score(models.logit(0.9)),
        digits=2,
        wrong=[
            (
                ordonnee_au_score(0.9),
                "Vous avez égalé le score au seuil. Il faut l'égaler au logit du seuil.",
            ),
            (
                ordonnee_au_score(-models.logit(0.9)),
                r"Le logit de 0,9 vaut $+\ln 9$ : vérifiez vos signes.",
            ),
        ],
    ),
)

# %% [markdown]
# ## La prévision et le parapluie
#
# Comptons les erreurs à quatre seuils. Un faux positif est ici un Adélie pris pour un manchot à jugulaire,
# et un faux négatif l'inverse. Toutes ces erreurs sont comptées sur les oiseaux qui ont servi à
# l'ajustement : sur de nouveaux oiseaux, le modèle risque de faire un peu moins bien.

# %%
seuils = [0.1, 0.3, 0.5, 0.9]
for s in seuils:
    m = metrics.confusion(jugulaire, p, threshold=s)
    print(f"s = {s} : {m.fp:2} FP + {m.fn:2} FN = {m.fp + m.fn:2} erreurs")

# %% tags=["hide"]
comptes = [metrics.confusion(jugulaire, p, threshold=s) for s in seuils]
erreurs = [c.fp + c.fn for c in comptes]
assert comptes[0].fn == 0 and comptes[3].fp == 0 and np.argmin(erreurs) == 1

# %% [markdown]
# À 0,1, aucun manchot à jugulaire n'échappe au modèle, mais {{ comptes[0].fp }} Adélie sont mal classés. À
# 0,9, plus aucun Adélie ne l'est, mais {{ comptes[3].fn }} manchots à jugulaire sont manqués. Entre
# les deux, le seuil de 0,5 fait {{ erreurs[2] }} erreurs, et celui de 0,3 n'en fait que {{ erreurs[1] }}. Cela
# ne prouve pas que 0,3 ferait mieux sur d'autres oiseaux : l'écart tient à quelques individus, et nous avons
# regardé les réponses avant de choisir.
#
# D'une ligne à l'autre, le modèle est le même, et chaque oiseau garde sa probabilité. Pensez au bulletin
# météo, qui annonce 30 % de risque de pluie. Vous partez sans parapluie, tandis que votre voisine, qui
# transporte des aquarelles, prend le sien. Vous croyez à la même prévision, et vous avez raison tous les
# deux, car une averse ne vous coûte pas la même chose. **Le modèle fait la prévision ; le seuil est votre
# règle pour le parapluie.**
#
# !!! warning "Erreur fréquente"
#     Prendre le seuil de 0,5 pour une loi. Il revient à choisir la classe la plus probable. C'est le bon
#     choix quand les probabilités sont justes et que les deux sortes d'erreurs coûtent autant. Ces deux
#     conditions sont loin d'être toujours remplies : nous verrons comment [choisir le seuil](seuil.md).

# %% [markdown] tags=["exercise"]
# La biologiste doit poser des balises coûteuses sur quelques manchots à jugulaire. Les oiseaux ne manquent
# pas, et en laisser partir un ne la gêne guère. En revanche, une balise posée sur un Adélie est perdue. Si
# elle ne dispose que du modèle, quelle règle lui conseillez-vous ?
#
# ??? tip "Indice"
#     Une balise posée sur un Adélie, est-ce un faux positif ou un faux négatif ?
#
# ??? success "Solution"
#     Elle redoute les faux positifs, et les faux négatifs ne lui coûtent presque rien. Il lui faut un seuil
#     élevé. À 0,9, le modèle désigne encore {{ comptes[3].tp }} de nos oiseaux, et tous sont à jugulaire. Ce
#     seuil fait plus d'erreurs au total que celui de 0,5, mais ce sont celles qu'elle peut se permettre.

# %% tags=["hide-code"]
assert erreurs[3] > erreurs[2]
exercises.choice(
    "balises",
    right=[
        (
            "Un seuil de 0,9, quitte à se tromper plus souvent au total.",
            "Elle échange des faux positifs coûteux contre des faux négatifs sans gravité.",
        )
    ],
    wrong=[
        (
            "Un seuil de 0,5, car il désigne l'espèce la plus probable.",
            "Ce seuil traite les deux erreurs à égalité, alors qu'une seule lui coûte cher.",
        ),
        (
            "Un seuil de 0,3, car c'est lui qui fait le moins d'erreurs.",
            "Le total cache la nature des erreurs : à ce seuil, ce sont toutes des balises perdues.",
        ),
        (
            "Un seuil de 0,1, pour ne manquer aucun manchot à jugulaire.",
            "Ce seuil évite les faux négatifs, qui ne la gênent pas, et multiplie les balises perdues.",
        ),
    ],
)

# %% [markdown]
# ### Et sans pénalité ?
#
# Les comptes dépendent du seuil, mais aussi du modèle. Ajustons-le de nouveau, sans pénalité cette fois.

# %%
libre = models.fit(X, jugulaire)
p_libre = libre.probability(X)
print("Coefficients :", libre.parameters.round(2))

# %% tags=["hide-code"]
erreurs_libre = [int(np.sum((p_libre >= s) != jugulaire)) for s in seuils]
tables.table(
    ["Seuil", "Avec pénalité", "Sans pénalité"],
    zip(
        (f"s = {number(s)}" for s in seuils),
        erreurs,
        erreurs_libre,
        strict=True,
    ),
    caption=f"Erreurs sur les {len(X)} oiseaux",
)

# %% tags=["hide"]
assert comptes[1].fn == 0
rapports = libre.coefficients / modele.coefficients
assert np.all((rapports > 2.5) & (rapports < 4))
assert np.ptp(erreurs_libre) < np.ptp(erreurs) / 4
assert np.sum(np.abs(p_libre - 0.5) < 0.4) < np.sum(np.abs(p - 0.5) < 0.4) / 2

# %% [markdown]
# Sans pénalité, les coefficients des deux mesures sont environ trois à quatre fois plus grands. La probabilité passe donc bien plus
# vite de 0 à 1 quand on traverse la frontière. Seuls {{ np.sum((p_libre >= 0.1) & (p_libre < 0.9)) }}
# oiseaux ont encore une probabilité entre 0,1 et 0,9, contre {{ np.sum((p >= 0.1) & (p < 0.9)) }} avec la
# pénalité. Le seuil a ainsi beaucoup moins d'effet, comme le montre la dernière colonne. Un seuil qui
# convient à un modèle ne convient pas forcément à un autre. Nous apprendrons à
# [régler la pénalité](scikit-learn.md) ; d'ici là, reprenons le premier modèle.
#
# ## Quels oiseaux vérifier à la main ?
#
# Pour l'oiseau du début, avec son bec de 44 mm sur 18, le modèle annonce $p = {{ p_oublie:.2f }}$ : autant
# tirer à pile ou face. Mais rien n'oblige à trancher. La biologiste peut retrouver la photo de l'oiseau, et
# y chercher la fine bande noire qui passe sous le menton des manchots à jugulaire. Si elle n'a le temps de
# le faire que pour quelques oiseaux, elle a intérêt à choisir ceux sur lesquels le modèle hésite, disons
# entre 0,2 et 0,8. Dans le code, `~douteux` désigne tous les autres oiseaux.

# %%
bas, haut = 0.2, 0.8
douteux = (p >= bas) & (p <= haut)
mal_classes = (p >= 0.5) != jugulaire

print("Oiseaux à vérifier :", douteux.sum())
print("Erreurs parmi eux :", np.sum(mal_classes & douteux))
print("Erreurs ailleurs :", np.sum(mal_classes & ~douteux))

# %% tags=["hide-code"]
plan.doubt(bas, haut).add(charts.spot(44, 18))

# %% tags=["hide"]
assert mal_classes.any() and not np.any(mal_classes & ~douteux)

# %% [markdown]
# Les cas douteux occupent une bande le long de la frontière ; le gros point est l'oiseau du début. En
# vérifiant {{ douteux.sum() }} oiseaux, soit {{ douteux.mean():.0% }} du total, la biologiste rattrape ici
# les {{ mal_classes.sum() }} erreurs du seuil de 0,5. Pour choisir ces oiseaux, il n'a pas fallu connaître
# leur espèce : leur probabilité a suffi. Dans la cellule, rapprochez `bas` et `haut` de 0,5 : à partir de
# quand des erreurs lui échappent-elles ?
#
# Hors de la bande, une erreur reste possible. Dire que les probabilités sont justes, c'est dire que, parmi
# les oiseaux qui reçoivent 0,9, neuf sur dix en moyenne sont à jugulaire. Le dixième est un Adélie. Plus
# généralement, une décision positive est fausse avec la probabilité $1 - p$, et une décision négative avec
# la probabilité $p$.

# %% [markdown] tags=["exercise"]
# En additionnant les probabilités d'erreur de tous les oiseaux, on obtient le nombre d'erreurs auquel
# s'attendre, sans même connaître leur espèce. Écrivez la fonction qui fait ce calcul pour un tableau NumPy
# `p` de probabilités, supposées justes, quand la décision est positive dès que la probabilité atteint `seuil`.
#
# ??? tip "Indice"
#     `np.where(condition, a, b)` prend `a` là où la condition est vraie, et `b` ailleurs.
#
# ??? success "Solution"
#     Chaque oiseau apporte la probabilité de l'espèce que l'on n'a pas choisie. Dix oiseaux à 0,9 donnent
#     ainsi une erreur en moyenne. Chaque terme est le plus petit possible quand on choisit l'espèce la plus
#     probable : voilà pourquoi, avec des probabilités justes, le seuil de 0,5 minimise le nombre moyen
#     d'erreurs.


# %% tags=["hide-code"]
def erreurs_attendues(p, seuil):
    """Le nombre moyen d'erreurs, si l'on répond 1 quand p ≥ seuil."""
    return np.sum(np.where(p >= seuil, 1 - p, p))


def decisions_justes(p, seuil):
    return np.sum(np.where(p >= seuil, p, 1 - p))


def sans_le_seuil(p, seuil):
    return np.sum(np.minimum(p, 1 - p))


def faux_positifs_seuls(p, seuil):
    return np.sum(1 - p[p >= seuil])


def inegalite_stricte(p, seuil):
    return np.sum(np.where(p > seuil, 1 - p, p))


def autre_essai(hasard):
    p = hasard.integers(1, 20, size=hasard.integers(3, 10)) / 20
    return p, hasard.choice(p)


annonces = np.array([0.05, 0.3, 0.4, 0.7, 0.9])
exercises.code(
    "erreurs-attendues",
    erreurs_attendues,
    inputs=[(annonces, 0.5), (annonces, 0.3), (annonces, 0.8)],
    draw=autre_essai,
    wrong=[
        (
            decisions_justes,
            "Vous comptez les décisions justes. Une décision positive est fausse avec la probabilité `1 - p`.",
        ),
        (
            sans_le_seuil,
            "Vous choisissez toujours l'espèce la plus probable. La décision doit dépendre de `seuil`.",
        ),
        (
            faux_positifs_seuls,
            "Vous oubliez les décisions négatives, fausses avec la probabilité `p`.",
        ),
        (
            inegalite_stricte,
            "Une probabilité égale au seuil donne une décision positive : écrivez `>=`.",
        ),
    ],
)

# %% tags=["hide"]
attendues, attendues_libre = (erreurs_attendues(q, 0.5) for q in (p, p_libre))
assert attendues > 1.5 * erreurs[2]
assert abs(attendues_libre - erreurs_libre[2]) < (attendues - erreurs[2]) / 2
p_bride = models.fit(X, jugulaire, penalty=1e6).probability(X)
assert np.allclose(p_bride, jugulaire.mean(), atol=1e-3)
assert np.allclose([p.mean(), p_libre.mean()], jugulaire.mean())
assert p.std() < p_libre.std()

# %% [markdown]
# Sur nos oiseaux, au seuil de 0,5, ce calcul prévoit environ {{ attendues:.0f }} erreurs, alors qu'il y en a
# {{ erreurs[2] }}. Sans pénalité, il en prévoit {{ attendues_libre:.0f }}, pour {{ erreurs_libre[2] }} observées.
# Le modèle pénalisé semble douter plus qu'il ne faut : la pénalité resserre ses probabilités
# autour de la part de manchots à jugulaire, {{ jugulaire.mean():.0% }}. Avec si peu d'erreurs, ce
# n'est qu'un indice. Nous apprendrons à [vérifier](calibration.md) si des probabilités sont justes.
#
# ## Une espèce jamais vue
#
# Une troisième espèce vit dans l'archipel, le manchot papou. Que répond le modèle si on lui en présente ?
# Reprenons le fichier complet, où cette espèce s'appelle `Gentoo`, et écartons les mesures manquantes,
# notées `nan`. Il faut ensuite standardiser ces becs avec les moyennes et les écarts types calculés au
# début de la leçon, puisque les coefficients sont exprimés dans ces unités.

# %%
tous = datasets.columns("penguins")
mesures = np.column_stack([tous["bill_length_mm"], tous["bill_depth_mm"]])
est_papou = tous["species"] == "Gentoo"
est_mesure = ~np.isnan(mesures[:, 0])
papous = mesures[est_papou & est_mesure]

p_papous = modele.probability((papous - moyenne) / ecart_type)
print("Manchots papous :", len(papous))
print("Classés à jugulaire :", np.sum(p_papous >= 0.5))
print("Avec p >= 0.99 :", np.sum(p_papous >= 0.99))

# %% tags=["hide-code"]
plan.strangers(papous, "Papou")

# %% tags=["hide"]
assert np.all(p_papous >= 0.5) and np.sum(p_papous <= haut) == 1
assert np.mean(p_papous > 0.9) > 0.95
assert np.median(p_papous) > np.median(p[jugulaire == 1])
assert (
    papous[:, 0].mean() > moyenne[0]
    and papous[:, 1].mean() < becs[:, 1].min()
)

# %% [markdown]
# Les {{ len(papous) }} manchots papous sont tous déclarés à jugulaire, et {{ np.sum(p_papous >= 0.99) }} d'entre
# eux avec une probabilité d'au moins 0,99. Leur bec, long et fin, les place presque tous loin de la frontière. Le modèle
# est même plus sûr de lui que pour les vrais manchots à jugulaire : la probabilité médiane est de
# {{ np.median(p_papous):.3f }}, contre {{ np.median(p[jugulaire == 1]):.3f }}. Notre bande de doute n'en aurait
# retenu qu'un seul.
#
# Le modèle ne répond qu'à une question : *si cet oiseau vient de la même population que ceux de
# l'ajustement*, quelle est la probabilité qu'il soit à jugulaire ? Il ne peut répondre ni « aucune des deux
# espèces », ni « je n'ai jamais rien vu de tel ». Un modèle [à trois classes](multiclasse.md) connaîtrait
# le manchot papou, mais serait tout aussi démuni devant une quatrième espèce.
#
# !!! warning "Erreur fréquente"
#     Lire une probabilité élevée comme une certitude. Elle dit que le cas est loin de la frontière, et non
#     qu'il ressemble aux données d'ajustement. Avant de s'y fier, il faut s'assurer que la population est
#     bien la même : les mêmes espèces, dans des proportions voisines. Là où les manchots à jugulaire sont
#     très rares, un même bec a bien moins de chances d'être le leur.

# %% [markdown] tags=["exercise"]
# Une équipe emploie ce modèle sur une autre île, dont elle ne connaît pas les espèces. Presque tous les
# oiseaux reçoivent une probabilité supérieure à 0,99. Que doit-elle faire de ce résultat ?
#
# ??? tip "Indice"
#     Quelles populations d'oiseaux pourraient produire ces probabilités ?
#
# ??? success "Solution"
#     Une colonie de manchots à jugulaire donnerait des probabilités élevées, mais une colonie de manchots
#     papous aussi. Les probabilités ne permettent pas de trancher. Il faut comparer les mesures à celles de
#     l'ajustement, et identifier quelques oiseaux pris au hasard, même si le modèle paraît sûr de lui.

# %% tags=["hide-code"]
exercises.choice(
    "autre-ile",
    right=[
        (
            "Identifier à la main quelques oiseaux pris au hasard, avant d'en tirer une conclusion.",
            "Seule une information extérieure au modèle peut dire s'il s'applique à cette île.",
        )
    ],
    wrong=[
        (
            "Conclure que la colonie est faite presque entièrement de manchots à jugulaire.",
            "Cela suppose qu'il n'y ait sur l'île que nos deux espèces, avec des becs comparables.",
        ),
        (
            "Vérifier seulement les rares oiseaux dont la probabilité est proche de 0,5.",
            "Cette méthode repère les hésitations entre deux espèces connues. Une espèce inconnue peut être loin de la frontière.",
        ),
        (
            "Relever le seuil à 0,99, pour écarter les oiseaux des autres espèces.",
            "La plupart des manchots papous franchissent aussi ce seuil.",
        ),
    ],
)

# %% [markdown]
# ## Le même modèle avec scikit-learn
#
# `StandardScaler` standardise les prédicteurs, et `make_pipeline` l'enchaîne à la régression logistique.
# L'ensemble reçoit des millimètres, et applique de lui-même aux nouveaux oiseaux les moyennes et les écarts
# types de l'ajustement. Comme dans une liste, `chaine[-1]` désigne la dernière étape, ici la régression.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

chaine = make_pipeline(StandardScaler(), LogisticRegression())
chaine.fit(becs, jugulaire)
print("Ordonnée :", chaine[-1].intercept_.round(2))
print("Coefficients :", chaine[-1].coef_.round(2))

habituelle = chaine.predict(becs)
choisie = chaine.predict_proba(becs)[:, 1] >= 0.3
print("Erreurs avec predict :", np.sum(habituelle != jugulaire))
print("Erreurs au seuil de 0.3 :", np.sum(choisie != jugulaire))

# %% tags=["hide"]
assert np.mean(p_papous >= 0.99) > 0.5
assert np.allclose(chaine.predict_proba(becs)[:, 1], p, atol=1e-3)
assert np.array_equal(habituelle, p >= 0.5)
assert np.array_equal(choisie, p >= 0.3)

# %% [markdown]
# Nous retrouvons nos coefficients et nos comptes d'erreurs. `predict` n'a pas d'option pour le seuil : il
# applique toujours $p > 0,5$. Pour en choisir un autre, prenez la seconde colonne de `predict_proba`, celle
# de la classe positive, et faites la comparaison vous-même. Il n'y a rien à réajuster.
#
# ## À retenir
#
# - La frontière de décision a pour équation $z = \operatorname{logit}(s)$. C'est une droite avec deux
#   prédicteurs, un hyperplan en général.
# - Les coefficients fixent sa direction. Le seuil la fait glisser, et échange des faux positifs contre des
#   faux négatifs, ou l'inverse.
# - Le modèle prévoit, et vous décidez : le seuil de 0,5 n'est qu'un choix parmi d'autres.
# - Les cas proches de la frontière sont les premiers à vérifier.
# - Une probabilité élevée n'est pas une certitude, surtout dans une population que le modèle n'a jamais vue.
