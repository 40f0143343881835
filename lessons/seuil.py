# ---
# givens: [0.5, 0.75, 0.2]
# ---

# %% [markdown]
# # Choisir le seuil
#
# *Objectif : passer d'une probabilité à une décision, en tenant compte du prix de chaque erreur.
# Prérequis : la [matrice de confusion](confusion.md).*
#
# Le modèle d'une banque annonce qu'un client a trois chances sur dix de ne pas rembourser. Faut-il signaler
# son dossier ? Avec le seuil habituel de 0,5, non : le client a plus de chances de payer que de faire défaut.
# Mais si un défaut coûte bien plus cher qu'une vérification inutile, il serait imprudent de laisser passer ce
# dossier.
#
# Le modèle fournit une probabilité $p$. Pour décider, il faut encore choisir un **seuil** $s$
# (*threshold*) et déclarer positif tout client pour lequel $p \geq s$. Ce choix vous revient.
#
# ## Déplacer le seuil
#
# Reprenons le modèle qui prédit le défaut de paiement d'après le revenu et le solde de la carte de
# crédit. La classe positive est le défaut, et les données sont simulées. Pour commencer, nous jugeons
# le modèle sur les lignes mêmes qui ont servi à l'ajuster.

# %%
from logitlab import charts, datasets, metrics, models, tables

X, defaut = datasets.load("default_sample", ["income", "balance"])
modele = models.fit(X, defaut)
risque = modele.probability(X)

matrice = metrics.confusion(defaut, risque, threshold=0.5)
matrice

# %% [markdown]
# Au seuil de 0,5, la banque repère {{ matrice.tp }} défauts et en manque {{ matrice.fn }}. Elle
# déclenche aussi {{ matrice.fp }} fausses alertes, et laisse tranquilles {{ matrice.tn }} bons
# payeurs.
#
# Faites maintenant glisser le seuil, avec le curseur ou directement sur l'histogramme. Tous les clients
# situés à droite du trait sont signalés. Ne regardez d'abord que l'histogramme et la matrice ; les courbes et
# le coût serviront ensuite. Existe-t-il une position où les deux sortes d'erreurs disparaissent ?

# %% tags=["hide-code"]
from frenchtext import number
from logitlab.explore import choice, explorable, formula, slider

CLASSES = ("Bon payeur", "Défaut")
PRIX = (1, 2, 5, 10)
histogramme = charts.histogram(
    defaut,
    risque,
    classes=CLASSES,
    caption="Risque annoncé, par classe réelle",
)
courbe_roc = charts.roc(defaut, risque)
courbe_pr = charts.precision_recall(
    defaut, risque, caption="Précision-rappel"
)
courbes_de_cout = {
    prix: charts.costs(defaut, risque, fn=prix) for prix in PRIX
}


@explorable(
    seuil=slider("Seuil", 0, 1, step=0.01, value=0.5),
    prix=choice("Coût d'un défaut manqué", PRIX, value=5),
)
def vue(seuil, prix):
    m = metrics.confusion(defaut, risque, threshold=seuil)
    cout = m.cost(fn=prix)

    def part(nom, haut, autre, a, b, valeur):
        tex = rf"\text{{{nom}}} = \frac{{\mathrm{{{haut}}}}}{{\mathrm{{{haut}}} + \mathrm{{{autre}}}}} = \frac{{@}}{{@ + @}} = @"
        return formula(tex, a, a, b, number(valeur, ".2%"))

    return (
        [
            histogramme.add(charts.cut(seuil, drag="seuil")),
            tables.confusion(
                m, classes=CLASSES, caption="Matrice de confusion"
            ),
        ],
        [
            part("rappel", "VP", "FN", m.tp, m.fn, m.recall),
            part("précision", "VP", "FP", m.tp, m.fp, m.precision),
            part("taux de FP", "FP", "VN", m.fp, m.tn, m.false_positive_rate),
            formula(
                r"\text{exactitude} = \frac{\mathrm{VP} + \mathrm{VN}}{n} = \frac{@ + @}{@} = @",
                *(m.tp, m.tn, m.n, number(m.accuracy, ".2%")),
            ),
        ],
        [
            courbe_roc.add(charts.spot(m.false_positive_rate, m.recall)),
            courbe_pr.add(charts.spot(m.recall, m.precision)),
            courbes_de_cout[prix].add(
                charts.cut(seuil, drag="seuil"), charts.spot(seuil, cout)
            ),
        ],
        f"Défauts manqués : {m.fn}, à {prix} chacun. Fausses alertes : {m.fp}, à 1 chacune. "
        f"Coût total : **{number(cout)}**.",
    )


vue

# %% [markdown]
# Il n'en existe pas, car les deux histogrammes se chevauchent. Relever le seuil ne peut que retirer des
# clients de la liste des signalés : on évite de fausses alertes, mais on manque davantage de défauts.
# Comparons deux réglages.

# %%
exigeante = metrics.confusion(defaut, risque, threshold=0.75)
display(exigeante)
tables.scores(
    {"s = 0,5": matrice, "s = 0,75": exigeante},
    caption="Deux seuils, un même modèle",
)

# %% [markdown]
# À 0,75, il ne reste que {{ exigeante.fp }} fausses alertes : le taux de faux positifs tombe de
# {{ matrice.false_positive_rate:.2% }} à {{ exigeante.false_positive_rate:.2% }}. En échange, la banque
# manque {{ exigeante.fn }} défauts, et le rappel descend de {{ matrice.recall:.2% }} à
# {{ exigeante.recall:.2% }}. L'exactitude, qui met toutes les erreurs dans le même sac, laisse à peine voir
# cet échange : elle passe de {{ matrice.accuracy:.2% }} à {{ exigeante.accuracy:.2% }}.
#
# Quand le seuil monte, le rappel et le taux de faux positifs ne peuvent que baisser ou rester inchangés. La
# précision, elle, tend à monter, mais par à-coups : tant que la liste des signalés mêle les deux classes,
# elle augmente quand un bon payeur en sort, et recule quand c'est un défaut. Et quand plus personne n'est
# signalé, elle vaut 0/0 et n'est pas définie.
#
# Dans la figure interactive, deux courbes résument cet échange pour tous les seuils à la fois. La courbe ROC
# donne le rappel en fonction du taux de faux positifs ; sa voisine donne la précision en fonction du rappel.
# Changer de seuil déplace le point, mais jamais les courbes. Nous les étudierons dans la
# [leçon suivante](roc.md).

# %% tags=["hide"]
import numpy as np

balayage = [
    metrics.confusion(defaut, risque, threshold=s)
    for s in metrics.thresholds()
]
assert all(m.fp + m.fn > 0 for m in balayage)
assert np.all(np.diff([m.recall for m in balayage]) <= 0)
assert np.all(np.diff([m.false_positive_rate for m in balayage]) <= 0)
assert np.any(np.diff([m.precision for m in balayage[:-1]]) < 0)
assert exigeante.precision > matrice.precision and np.isnan(
    balayage[-1].precision
)
assert (
    abs(exigeante.accuracy - matrice.accuracy)
    < (matrice.recall - exigeante.recall) / 4
)

# %% [markdown] tags=["exercise"]
# Au seuil de 0,75, calculez la part des défauts que la banque laisse passer, puis la part de ses alertes qui
# sont justifiées. Partez des effectifs de la matrice, et non des pourcentages déjà arrondis.
#
# ??? tip "Indice"
#     La première question porte sur une ligne de la matrice, la seconde sur une colonne.
#
# ??? tip "Second indice"
#     Il y a $\mathrm{VP} + \mathrm{FN}$ défauts en tout, et $\mathrm{VP} + \mathrm{FP}$ alertes.
#
# ??? success "Solution"
#     La part des défauts manqués est le taux de faux négatifs :
#     $\frac{{{ exigeante.fn }}}{{{ exigeante.tp }} + {{ exigeante.fn }}} = {{ exigeante.false_negative_rate:.1% }}$.
#     La part des alertes justifiées est la précision :
#     $\frac{{{ exigeante.tp }}}{{{ exigeante.tp }} + {{ exigeante.fp }}} = {{ exigeante.precision:.1% }}$.

# %% tags=["hide-code"]
from logitlab import exercises

exercises.numeric(
    "lire-la-matrice",
    exercises.step(
        "Défauts manqués",
        exigeante.false_negative_rate,
        digits=1,
        percent=True,
        wrong=[
            (
                exigeante.recall,
                "Vous avez calculé le rappel, la part des défauts repérés.",
            ),
            (
                exigeante.fn / exigeante.n,
                "Vous avez divisé par tous les clients, et non par les seuls défauts.",
            ),
            (matrice.false_negative_rate, "C'est la valeur au seuil de 0,5."),
        ],
    ),
    exercises.step(
        "Alertes justifiées",
        exigeante.precision,
        digits=1,
        percent=True,
        wrong=[
            (
                exigeante.recall,
                "Vous avez calculé le rappel. Divisez par le nombre d'alertes.",
            ),
            (
                exigeante.accuracy,
                "Vous avez calculé l'exactitude, qui compte aussi les vrais négatifs.",
            ),
            (
                exigeante.specificity,
                "Vous avez calculé la spécificité, qui porte sur les bons payeurs.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Donner un prix aux erreurs
#
# Aucun seuil n'est le meilleur dans l'absolu : il faut dire ce que coûte chaque erreur. Notons
# $c_{\mathrm{FP}}$ le coût d'une fausse alerte et $c_{\mathrm{FN}}$ celui d'un défaut manqué. Nous
# supposons que ces coûts sont les mêmes pour tous les clients, et que les bonnes décisions ne coûtent rien.
# Le coût total est
#
# $$c_{\mathrm{FP}} \times \mathrm{FP} + c_{\mathrm{FN}} \times \mathrm{FN}.$$
#
# Pour le réduire, raisonnons client par client. Prenons-en un, qui fait défaut avec la probabilité $p$.
#
# - Si vous le signalez, vous vous trompez avec la probabilité $1 - p$ : cette décision coûte en
#   moyenne $(1 - p)\, c_{\mathrm{FP}}$.
# - Si vous le laissez passer, vous vous trompez avec la probabilité $p$ : cette décision coûte en moyenne
#   $p\, c_{\mathrm{FN}}$.
#
# Entre les deux, on choisit la moins chère. Il faut donc signaler ce client dès que
# $p\, c_{\mathrm{FN}} \geq (1 - p)\, c_{\mathrm{FP}}$. En regroupant les termes en $p$, on obtient
# $p\,(c_{\mathrm{FP}} + c_{\mathrm{FN}}) \geq c_{\mathrm{FP}}$, c'est-à-dire $p \geq s^*$ avec
#
# $$\boxed{s^* = \frac{c_{\mathrm{FP}}}{c_{\mathrm{FP}} + c_{\mathrm{FN}}}}$$
#
# Seul compte le rapport des deux coûts. S'ils sont égaux, on retrouve 0,5 : le seuil habituel est celui de
# quelqu'un pour qui toutes les erreurs se valent. Si un défaut manqué coûte autant que cinq fausses alertes,
# $s^* = 1/6$, et le client du début, avec ses trois chances sur dix, doit être signalé.
#
# Vérifions sur l'échantillon. La cellule calcule le coût total pour tous les seuils, de centième en centième,
# en comptant 1 par fausse alerte (`fp=1`) et 5 par défaut manqué (`fn=5`).

# %%
charts.costs(
    defaut, risque, fp=1, fn=5, caption="Coût total sur l'échantillon"
)

# %% tags=["hide"]
meilleur = metrics.best_threshold(defaut, risque, fp=1, fn=5)
cout_minimal = metrics.confusion(defaut, risque, threshold=meilleur).cost(
    fn=5
)
meilleur_egal = metrics.best_threshold(defaut, risque, fp=1, fn=1)
assert abs(meilleur - 1 / 6) < 0.01 and abs(meilleur_egal - 0.5) > 0.03

# %% [markdown]
# Le minimum se trouve en {{ meilleur:.2f }}, tout près de $1/6$. Le coût y vaut {{ cout_minimal }}, contre
# {{ matrice.cost(fn=5) }} au seuil de 0,5 : sur ces clients, il baisse de
# {{ 1 - cout_minimal / matrice.cost(fn=5):.0% }} sans que l'on touche au modèle.
#
# N'attendez pas toujours un accord aussi étroit. La formule minimise le coût moyen, alors que le coût observé
# dépend aussi du hasard : à coûts égaux, le minimum tombe ici en {{ meilleur_egal:.2f }}, et non en 0,5.
# Revenez à la figure interactive et augmentez le coût d'un défaut manqué : dans quel sens le minimum se
# déplace-t-il ?

# %% [markdown] tags=["exercise"]
# Une agence qui surveille la qualité de l'air décide chaque soir de lancer ou non une alerte à la pollution.
# Une alerte inutile lui coûte 20 000 €, un pic non annoncé 140 000 €. Son modèle donne des probabilités
# fiables. À partir de quelle probabilité doit-elle lancer l'alerte ?
#
# ??? tip "Indice"
#     L'alerte inutile est le faux positif. Avant de calculer, demandez-vous si le seuil doit être
#     au-dessus ou au-dessous de 0,5.
#
# ??? success "Solution"
#     $s^* = \frac{20}{20 + 140} = {{ 20 / (20 + 140):.3f }}$. L'agence lance l'alerte dès qu'un pic a
#     une chance sur huit de se produire. Tout près de ce seuil, sept alertes sur huit seront inutiles, et
#     c'est pourtant la politique la moins chère en moyenne.

# %% tags=["hide-code"]
exercises.numeric(
    "seuil-optimal",
    exercises.step(
        "Seuil",
        20 / (20 + 140),
        digits=3,
        wrong=[
            (
                140 / (20 + 140),
                "Vous avez échangé les deux coûts. Plus un pic manqué coûte cher, plus il faut alerter tôt.",
            ),
            (
                20 / 140,
                "C'est la cote $s/(1-s)$ du seuil cherché. Divisez par la somme des deux coûts.",
            ),
            (
                0.5,
                "Ce seuil ne convient que si les deux erreurs coûtent autant.",
            ),
        ],
    ),
)

# %% [markdown]
# ## Un échantillon trop flatteur
#
# Notre raisonnement repose sur une hypothèse : on peut prendre $p$ au pied de la lettre. On dit que le
# modèle est **calibré** lorsque, parmi les clients à qui il annonce un risque de 0,2, un sur cinq fait
# réellement défaut, et de même pour tous les niveaux de risque. Est-ce le cas du nôtre, là où il doit
# servir ? Appliquons-le, avec les mêmes coûts, à toute la clientèle de la banque, échantillon compris.

# %%
X_tous, defaut_tous = datasets.load("default", ["income", "balance"])
risque_tous = modele.probability(X_tous)
charts.costs(
    defaut_tous,
    risque_tous,
    fp=1,
    fn=5,
    caption="Coût total sur toute la clientèle",
)

# %% tags=["hide"]
from logitlab import curves

meilleur_tous = metrics.best_threshold(defaut_tous, risque_tous, fp=1, fn=5)
cout_formule, cout_tous, cout_inaction = metrics.costs(
    defaut_tous, risque_tous, [1 / 6, meilleur_tous, 1], fn=5
)
gonflement = (defaut_tous == 0).sum() / (defaut == 0).sum()
seuil_corrige = models.sigmoid(models.logit(1 / 6) + np.log(gonflement))
cout_corrige = metrics.confusion(
    defaut_tous, risque_tous, threshold=seuil_corrige
).cost(fn=5)
assert defaut.sum() == defaut_tous.sum()
assert cout_formule > cout_inaction == 5 * defaut_tous.sum()
assert cout_corrige < 1.05 * cout_tous and seuil_corrige < meilleur_tous
assert X[defaut == 0, 1].mean() < X_tous[defaut_tous == 0, 1].mean()
tranches = curves.calibration(defaut_tous, risque_tous)
assert np.all(tranches.observed < tranches.predicted)
reajuste = models.fit(X_tous, defaut_tous).probability(X_tous)
assert abs(metrics.best_threshold(defaut_tous, reajuste, fn=5) - 1 / 6) < 0.03

# %% [markdown]
# Cette fois, le meilleur seuil est {{ meilleur_tous:.2f }}, pour un coût de {{ cout_tous }}. Au seuil
# de $1/6$, le coût grimpe à {{ cout_formule }} : c'est pire que de ne signaler personne, ce qui
# coûterait {{ cout_inaction }}.
#
# La formule est juste, mais les probabilités sont fausses. L'échantillon a gardé les {{ defaut.sum() }}
# défauts et seulement {{ (defaut == 0).sum() }} des {{ (defaut_tous == 0).sum() }} bons payeurs. Le modèle a
# donc appris dans un monde où {{ defaut.mean():.0% }} des clients font défaut, alors que cette proportion, la
# prévalence, est en réalité de {{ defaut_tous.mean():.2% }}. Il surestime tous les risques. L'échantillon ne
# pouvait pas le montrer : chacun de ses bons payeurs en représente environ {{ gonflement:.0f }} dans la
# clientèle, si bien que nous comptions beaucoup trop peu de fausses alertes.
#
# ??? note "Retrouver ce seuil par le calcul"
#     Ne garder qu'un bon payeur sur $k = {{ gonflement:.1f }}$, au hasard, multiplie par $k$ la cote de
#     défaut $p/(1-p)$ de tous les profils. Or il faut signaler un client quand son vrai risque atteint $1/6$,
#     c'est-à-dire quand sa vraie cote atteint $1/5$. Sa cote selon le modèle vaut alors $k/5$. En revenant de
#     cette cote à une probabilité, on trouve le seuil
#
#     $$\frac{k/5}{1 + k/5} = {{ seuil_corrige:.2f }}.$$
#
#     C'est encore un peu bas, car le tirage a retenu des bons payeurs aux soldes plus faibles que les autres.
#     Mais la courbe est presque plate dans cette zone : le coût vaut {{ cout_corrige }} à ce seuil, à peine
#     plus que le minimum observé. La leçon sur la
#     [calibration](calibration.md) corrige les probabilités elles-mêmes.

# %% [markdown] tags=["exercise"]
# Un hôpital ajuste un modèle sur autant de malades que de personnes saines, puis l'emploie pour dépister une
# maladie rare dans la population. Il calcule le seuil $s^*$ d'après ses coûts, et l'applique aux probabilités
# du modèle sans les corriger. Que va-t-il se passer ?
#
# ??? tip "Indice"
#     Dans la population, les risques annoncés seront-ils trop hauts ou trop bas ?
#
# ??? success "Solution"
#     Le modèle a vu une proportion de malades bien plus forte que celle de la population : il annonce des
#     risques trop élevés, et trop de gens franchissent le seuil. Il faut corriger les probabilités, ou
#     relever le seuil.

# %% tags=["hide-code"]
exercises.choice(
    "prevalence",
    right=[
        (
            "Il signalera plus de personnes que ses coûts ne le justifient.",
            "Les risques sont surestimés : le seuil de la formule est trop bas pour ce modèle.",
        )
    ],
    wrong=[
        (
            "Il signalera moins de personnes que ses coûts ne le justifient.",
            "Ce serait le cas si le modèle sous-estimait les risques. Or il a vu trop de malades.",
        ),
        (
            "Son coût sera minimal, car la formule ne dépend pas de la prévalence.",
            "La prévalence n'apparaît pas dans la formule parce que $p$ est censé en tenir compte. Ici, $p$ reflète celle de l'étude.",
        ),
        (
            "Le rappel sera bien plus faible que dans l'étude.",
            "Le rappel se calcule parmi les seuls malades : à seuil égal, leur rareté ne le change pas. C'est la précision qui chute.",
        ),
    ],
)

# %% [markdown]
# ## À vous de régler
#
# Cette cellule refait toute l'expérience dans votre navigateur. Changez le seuil, les coûts ou le jeu de
# données, puis exécutez-la. Avec `"default"`, le modèle apprend sur toute la clientèle, donc sur la vraie
# proportion de défauts : le minimum revient-il près de $1/6$ ? Les deux autres
# [jeux de données](../donnees.md) ont eux aussi une classe positive rare : les ormeaux âgés pour `"abalone"`,
# les vins médiocres pour `"wine"`.
#
# Telle quelle, la cellule juge le modèle sur ses lignes d'ajustement. Donnez une valeur à `part_de_test`, et
# elle partage les lignes en deux : le **jeu d'apprentissage** (`X_app`, `y_app`) sert à ajuster le modèle, et
# le **jeu de test** (`X_test`, `y_test`) à le juger sur des cas qu'il n'a jamais vus.

# %% tags=["standalone"]
from logitlab import charts, datasets, metrics, models, tables, validation

jeu = "default_sample"  # ou "default", "abalone", "wine"
seuil = 0.5
cout_fp, cout_fn = 1, 5
part_de_test = 0  # 0.3 pour juger sur des lignes mises de côté

X, y = datasets.load(jeu)
X_app, X_test, y_app, y_test = X, X, y, y
if part_de_test:
    X_app, X_test, y_app, y_test = validation.split(
        X, y, test_size=part_de_test, seed=0
    )
p = models.fit(X_app, y_app).probability(X_test)

resultat = metrics.confusion(y_test, p, threshold=seuil)
display(resultat, tables.scores(resultat, caption="Mesures à ce seuil"))
print("Coût total :", resultat.cost(fp=cout_fp, fn=cout_fn))
charts.costs(y_test, p, fp=cout_fp, fn=cout_fn, threshold=seuil)

# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui calcule le coût total d'un seuil. `y` est un tableau NumPy de 0 et de 1, et `p`
# le tableau des probabilités. Chaque faux positif coûte `cout_fp`, et chaque faux négatif `cout_fn`.
#
# ??? tip "Indice"
#     `signale = p >= seuil` est un tableau de booléens, et `~signale` son contraire.
#
# ??? tip "Second indice"
#     `np.sum(signale & (y == 0))` compte les fausses alertes.
#
# ??? success "Solution"
#     On compte chaque sorte d'erreur, puis on la multiplie par son prix.


# %% tags=["hide-code"]
def cout_total(y, p, seuil, cout_fp, cout_fn):
    """Le coût des erreurs commises en signalant les cas où p ≥ seuil."""
    signale = p >= seuil
    fp = np.sum(signale & (y == 0))
    fn = np.sum(~signale & (y == 1))
    return cout_fp * fp + cout_fn * fn


def inegalite_stricte(y, p, seuil, cout_fp, cout_fn):
    return cout_fp * np.sum((p > seuil) & (y == 0)) + cout_fn * np.sum(
        (p <= seuil) & (y == 1)
    )


def couts_echanges(y, p, seuil, cout_fp, cout_fn):
    return cout_fn * np.sum((p >= seuil) & (y == 0)) + cout_fp * np.sum(
        (p < seuil) & (y == 1)
    )


def sans_les_couts(y, p, seuil, cout_fp, cout_fn):
    return np.sum((p >= seuil) != y)


def autre_essai(hasard):
    n = hasard.integers(6, 13)
    y = hasard.permutation(np.arange(n) < hasard.integers(2, n - 1)).astype(
        int
    )
    p = hasard.integers(1, 20, size=n) / 20
    cout_fp, cout_fn = hasard.integers(1, 21, size=2) / 2
    return y, p, hasard.choice(p), cout_fp, cout_fn


verite, annonce = (
    np.array([0, 0, 1, 0, 1, 1]),
    np.array([0.1, 0.3, 0.3, 0.6, 0.7, 0.9]),
)
exercises.code(
    "cout-total",
    cout_total,
    inputs=[
        (verite, annonce, 0.5, 1, 5),
        (verite, annonce, 0.3, 1, 5),
        (verite, annonce, 0.8, 2, 7),
    ],
    draw=autre_essai,
    wrong=[
        (
            inegalite_stricte,
            "Un cas dont la probabilité est égale au seuil doit être signalé : écrivez `>=`.",
        ),
        (
            couts_echanges,
            "Vous avez échangé les deux erreurs. Un faux positif est un cas signalé alors que `y` vaut 0.",
        ),
        (
            sans_les_couts,
            "Vous comptez les erreurs sans les multiplier par leur coût.",
        ),
    ],
)

# %% [markdown]
# ## Choisir le seuil avec scikit-learn
#
# Quand on doute de la calibration, on renonce à la formule : on essaie tous les seuils, et l'on garde le
# moins cher. Ces essais se font sur des **données de validation**, qui doivent ressembler à la population
# visée, et rester distinctes des lignes d'ajustement comme du jeu de test.
#
# La **validation croisée** prend ces données dans le jeu d'apprentissage lui-même. Elle le découpe en parts
# appelées plis, ici au nombre de cinq. Chaque pli sert à son tour de données de validation, pour un modèle ajusté sur les
# quatre autres. `TunedThresholdClassifierCV` retient le seuil dont le coût moyen sur les cinq plis est le
# plus bas, puis réajuste le modèle sur tout le jeu d'apprentissage.
#
# La cellule procède en trois temps. D'abord, `train_test_split` met de côté le jeu de test, avec la même
# proportion de défauts que dans la clientèle grâce à `stratify`. Ensuite, `regle` cherche le seuil ;
# `make_scorer` lui transmet notre fonction `cout`, en précisant qu'il faut la minimiser. Enfin, on calcule le
# coût sur le jeu de test, au seuil retenu puis au seuil habituel.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, make_scorer
from sklearn.model_selection import (
    TunedThresholdClassifierCV,
    train_test_split,
)


def cout(y, decision):
    (_, fp), (fn, _) = confusion_matrix(y, decision)
    return int(fp + 5 * fn)


X_app, X_test, y_app, y_test = train_test_split(
    X_tous, defaut_tous, test_size=0.3, stratify=defaut_tous, random_state=0
)
regle = TunedThresholdClassifierCV(
    LogisticRegression(solver="newton-cholesky", tol=1e-10),
    scoring=make_scorer(cout, greater_is_better=False),
    thresholds=metrics.thresholds(step=0.01),
    cv=5,
).fit(X_app, y_app)

cout_regle = cout(y_test, regle.predict(X_test))
cout_habituel = cout(y_test, regle.estimator_.predict(X_test))
print(f"Seuil retenu : {regle.best_threshold_:.2f}")
print(
    f"Coût sur le test : {cout_regle}, contre {cout_habituel} au seuil habituel"
)

# %% tags=["hide"]
assert (
    abs(regle.best_threshold_ - 1 / 6) < 0.07 and cout_regle < cout_habituel
)

# %% [markdown]
# Ce modèle-ci a appris sur la vraie proportion de défauts. Le seuil retenu,
# {{ regle.best_threshold_:.2f }}, est de nouveau voisin de $1/6$. Sur les {{ len(y_test) }} clients du jeu
# de test, qui n'ont servi ni à ajuster le modèle ni à choisir le seuil, il ramène le coût de
# {{ cout_habituel }} à {{ cout_regle }}.
#
# Pour de nouveaux clients, appelez `regle.predict()`, qui applique le seuil retenu. La régression logistique
# seule se trouve dans `regle.estimator_`, et son `predict()` s'en tient à $p > 0,5$, avec une inégalité
# stricte.
#
# !!! warning "Erreur fréquente"
#     Essayer tous les seuils sur le jeu de test, garder le meilleur, puis annoncer le coût obtenu. Ce coût
#     est optimiste, car le seuil a profité des hasards de ces lignes-là. Les minimums de nos courbes de coût
#     sont optimistes pour la même raison : ils aident à comprendre, mais ne disent pas ce que coûteront les
#     prochains clients.
#
# ## À retenir
#
# - Le modèle donne une probabilité ; le seuil en fait une décision. Changer de seuil ne demande aucun
#   nouvel ajustement.
# - Relever le seuil échange des faux positifs contre des faux négatifs.
# - Si les probabilités sont calibrées, le seuil le moins cher en moyenne est
#   $c_{\mathrm{FP}} / (c_{\mathrm{FP}} + c_{\mathrm{FN}})$. Le seuil de 0,5 suppose des coûts égaux.
# - Sinon, choisissez-le sur des données de validation qui ont la vraie prévalence, puis mesurez son coût sur
#   un jeu de test.
