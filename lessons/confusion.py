# ---
# givens: [0.5, 90 %, 5 %, 1 %]
# ---

# %% [markdown]
# # La matrice de confusion
#
# *Objectif : compter les erreurs d'un classifieur, et choisir la mesure qui répond à votre question.
# Prérequis : [probabilité, seuil et décision](classer.md).*
#
# On présente à une banque un modèle qui « a raison neuf fois sur dix ». Doit-elle s'en réjouir ? Elle
# peut se tromper de deux façons : faire confiance à un client qui ne remboursera pas, ou soupçonner un
# client qui aurait payé. Ces deux erreurs n'ont pas les mêmes conséquences, et « neuf fois sur dix » ne
# dit pas laquelle le modèle commet. Nous allons les compter séparément.
#
# ## Regarder avant de compter
#
# Reprenons notre échantillon de clients, dont les [données](../donnees.md) sont simulées. La **classe
# positive** est le défaut de paiement. « Positif » ne veut pas dire « souhaitable » : c'est l'événement que
# l'on cherche à détecter, celui que l'on code 1.
#
# Ajustons un premier modèle, qui ne connaît que le revenu, et traçons l'histogramme de ses probabilités :
# vers le haut pour les clients qui ont fait défaut, vers le bas pour les autres. Sauf mention contraire, nous
# jugeons ici chaque modèle sur les clients qui ont servi à l'ajuster, ses lignes d'ajustement.

# %%
from logitlab import charts, datasets, metrics, models, tables

classes = ("Bon payeur", "Défaut")
revenu, defaut = datasets.load("default_sample", ["income"])
risque_revenu = models.fit(revenu, defaut).probability(revenu)
charts.histogram(
    defaut, risque_revenu, classes=classes, caption="Avec le revenu seul"
)

# %% [markdown]
# Les deux histogrammes se serrent au même endroit. Qu'il ait remboursé ou non, chaque client reçoit une
# probabilité comprise entre {{ risque_revenu.min():.2f }} et {{ risque_revenu.max():.2f }}, voisine de la
# part des défauts dans l'échantillon, {{ defaut.mean():.0% }}. Ce modèle ne distingue guère les défauts des
# bons payeurs.
#
# Donnons-lui aussi le solde de la carte de crédit. Avant de regarder, demandez-vous à quoi ressemblerait
# la figure pour un modèle parfait.

# %%
X, defaut = datasets.load("default_sample", ["income", "balance"])
modele = models.fit(X, defaut)
risque = modele.probability(X)
charts.histogram(
    defaut,
    risque,
    threshold=0.5,
    classes=classes,
    caption="Avec le revenu et le solde",
)

# %% [markdown]
# Un modèle parfait mettrait tous les défauts à droite et tous les bons payeurs à gauche. Celui-ci s'en
# approche, mais certains clients se trouvent du mauvais côté. A-t-il encore besoin du revenu ? Pour vous
# en faire une idée, retirez `"income"` de la liste et exécutez la cellule, puis remettez-le avant de poursuivre.
#
# ## Quatre cas possibles
#
# Pour décider, fixons un seuil $s = 0,5$ et signalons tout client dont la probabilité vérifie
# $p \geq s$. Le trait du seuil et l'axe horizontal découpent la figure en quatre :
#
# - en haut à droite, les **vrais positifs** (VP), défauts signalés à raison ;
# - en haut à gauche, les **faux négatifs** (FN), défauts manqués ;
# - en bas à droite, les **faux positifs** (FP), bons payeurs signalés à tort, ou fausses alertes ;
# - en bas à gauche, les **vrais négatifs** (VN), bons payeurs laissés tranquilles.
#
# Ces noms se lisent en deux temps : « positif » ou « négatif » est ce que le modèle a répondu, « vrai » ou
# « faux » dit s'il avait raison. Un faux négatif est donc, en réalité, un positif. En anglais, VP et VN
# deviennent TP et TN (*true positive*, *true negative*).
#
# La **matrice de confusion** range ces quatre effectifs, avec la réalité en lignes et la prédiction en
# colonnes. La classe 0 vient en premier : les défauts sont maintenant en bas.

# %%
matrice = metrics.confusion(defaut, risque, threshold=0.5)
tables.confusion(matrice, classes=classes)

# %% [markdown]
# Les bonnes décisions, VN et VP, sont sur la diagonale. Sur {{ defaut.sum() }} défauts, le modèle en repère
# {{ matrice.tp }} et en manque {{ matrice.fn }}. Sur {{ (defaut == 0).sum() }} bons payeurs, il en signale
# {{ matrice.fp }} à tort. Le total de chaque ligne ne dépend que des données ; celui de chaque colonne dépend
# aussi du modèle et du seuil.
#
# ## À chaque question sa mesure
#
# Les mesures usuelles sont des fractions tirées de ces quatre cases. Dans la figure, les cases de couleur
# vive forment le numérateur, et les cases encadrées le dénominateur. Passez d'une mesure à l'autre :
# lesquelles se lisent sur une ligne ? Laquelle se lit sur une colonne ?

# %% tags=["hide-code"]
from frenchtext import number
from logitlab.explore import choice, explorable, formula, slider
from logitlab.figures import confusion as figures

effectifs = figures.cells(matrice)
MESURES = {
    "Rappel": (["VP"], ["VP", "FN"], "Parmi les défauts, {} sont signalés."),
    "Précision": (
        ["VP"],
        ["VP", "FP"],
        "Parmi les clients signalés, {} font défaut.",
    ),
    "Taux de FP": (
        ["FP"],
        ["FP", "VN"],
        "Parmi les bons payeurs, {} sont signalés à tort.",
    ),
    "Spécificité": (
        ["VN"],
        ["FP", "VN"],
        "Parmi les bons payeurs, {} sont laissés tranquilles.",
    ),
    "Exactitude": (
        ["VP", "VN"],
        list(effectifs),
        "Parmi tous les clients, {} sont bien classés.",
    ),
}


@explorable(mesure=choice("Mesure", list(MESURES)))
def cases(mesure):
    haut, bas, phrase = MESURES[mesure]
    a, b = (sum(effectifs[case] for case in cote) for cote in (haut, bas))
    denominateur = "n" if len(bas) == 4 else rf"\mathrm{{{' + '.join(bas)}}}"
    return (
        figures.fraction(matrice, haut, bas),
        formula(
            rf"\frac{{\mathrm{{{' + '.join(haut)}}}}}{{{denominateur}}} = \frac{{@}}{{@}}",
            a,
            b,
        ),
        phrase.format(f"**{number(a / b, '.2%')}**"),
    )


cases

# %% [markdown]
# ### Sur toute la matrice : l'exactitude
#
# L'**exactitude** (*accuracy*) est la part des $n$ décisions qui sont justes :
#
# $$\text{exactitude} = \frac{\mathrm{VP} + \mathrm{VN}}{n} = {{ matrice.accuracy:.2% }}.$$
#
# Voilà notre « neuf fois sur dix ». Est-ce beaucoup ? Pour en juger, comparez-le au résultat d'une règle qui
# prédirait toujours la classe la plus fréquente. C'est justement ce que fait notre premier modèle, celui du
# revenu seul, dont aucune probabilité n'atteint le seuil. Il ne signale personne, et il a pourtant raison
# pour {{ metrics.confusion(defaut, risque_revenu).accuracy:.0% }} des clients.
#
# ### Sur une ligne : les taux
#
# Quelle part des défauts le modèle retrouve-t-il ? C'est le **rappel** (*recall*), que l'on nomme aussi
# **sensibilité** ou **taux de vrais positifs** :
#
# $$\text{rappel} = \frac{\mathrm{VP}}{\mathrm{VP} + \mathrm{FN}} = {{ matrice.recall:.2% }}.$$
#
# Le reste de la ligne, soit $1 - \text{rappel}$, est le **taux de faux négatifs**. Sur l'autre ligne, la
# part des bons payeurs signalés à tort est le **taux de faux positifs**, noté TFP :
#
# $$\mathrm{TFP} = \frac{\mathrm{FP}}{\mathrm{FP} + \mathrm{VN}} = {{ matrice.false_positive_rate:.2% }}.$$
#
# Son complément est la **spécificité**, la part des négatifs reconnus comme tels :
# $1 - \mathrm{TFP} = {{ matrice.specificity:.2% }}$. Donnez toujours un taux pour chaque ligne : en signalant
# tout le monde, on obtient un rappel parfait, mais une spécificité nulle.
#
# ### Sur une colonne : la précision
#
# Le conseiller qui reçoit une alerte se pose la question inverse : parmi les clients signalés, quelle part
# fera vraiment défaut ? C'est la **précision** (*precision*), que les médecins appellent valeur prédictive
# positive :
#
# $$\text{précision} = \frac{\mathrm{VP}}{\mathrm{VP} + \mathrm{FP}} = {{ matrice.precision:.2% }}.$$
#
# Le rappel estime la probabilité d'être signalé sachant que l'on fait défaut ; la précision, celle de faire
# défaut sachant que l'on est signalé. Si personne n'est signalé, comme avec le revenu seul, la précision vaut
# 0/0. Nous écrirons alors « non défini », et non zéro.
#
# !!! warning "Erreur fréquente"
#     On voit parfois $\mathrm{VP}/(\mathrm{VP} + \mathrm{FP})$ et $\mathrm{FP}/(\mathrm{VP} + \mathrm{FP})$
#     présentés comme les taux de vrais et de faux positifs. Ce sont la précision et son complément. Ces deux
#     fractions ont toujours pour somme 1, alors que les deux taux, calculés sur deux lignes différentes,
#     n'ont aucune raison d'en faire autant.
#
#     Méfiez-vous aussi du mot « précision », souvent employé pour traduire *accuracy*. Devant un tel
#     chiffre, demandez toujours par quoi l'on a divisé.

# %% tags=["hide"]
import numpy as np

muette = metrics.confusion(defaut, risque_revenu)
assert muette.tp + muette.fp == 0 and np.isnan(muette.precision)
assert np.isnan(muette.mcc) and muette.balanced_accuracy == 0.5
assert np.abs(risque_revenu - defaut.mean()).max() < 0.07
assert round(matrice.accuracy, 1) == 0.9

vrais, predits = (
    np.array([int(chiffre) for chiffre in suite])
    for suite in ("1111000000", "1110110000")
)
dix = metrics.confusion(vrais, predits)
un_seul = metrics.confusion(defaut, risque, threshold=risque.max())
assert (un_seul.tp, un_seul.fp) == (1, 0)
bascule = matrice.false_positive_rate / (
    matrice.false_positive_rate + matrice.recall
)

# %% [markdown] tags=["exercise"]
# Voici la classe réelle et la classe prédite de dix cas, dans le même ordre. La classe positive est 1.
#
# ```text
# Réalité     1 1 1 1 0 0 0 0 0 0
# Prédiction  1 1 1 0 1 1 0 0 0 0
# ```
#
# Remplissez la matrice de confusion, puis calculez la précision et le rappel.
#
# ??? tip "Indice"
#     Prenez les cas un par un. Une réalité 0 au-dessus d'une prédiction 1 est un faux positif.
#
# ??? tip "Second indice"
#     Les deux mesures ont VP pour numérateur. Pour la précision, comptez les 1 de la prédiction ; pour le
#     rappel, ceux de la réalité.
#
# ??? success "Solution"
#     Parmi les positifs, {{ dix.tp }} sont retrouvés (VP) et {{ dix.fn }} est manqué (FN). Parmi les
#     négatifs, {{ dix.fp }} sont signalés (FP) et {{ dix.tn }} ne le sont pas (VN). La précision vaut donc
#     ${{ dix.tp }}/{{ dix.tp + dix.fp }} = {{ dix.precision:.2f }}$, et le rappel
#     ${{ dix.tp }}/{{ dix.tp + dix.fn }} = {{ dix.recall:.2f }}$.

# %% tags=["hide-code"]
from logitlab import exercises

exercises.numeric(
    "dix-cas",
    exercises.step(
        "VN",
        dix.tn,
        wrong=[
            (
                dix.tn + dix.fp,
                "Vous avez compté tous les négatifs. Ne gardez que ceux qui sont prédits 0.",
            ),
            (
                dix.tn + dix.fn,
                "Vous avez compté toutes les prédictions 0, y compris celle qui est fausse.",
            ),
        ],
    ),
    exercises.step(
        "FP",
        dix.fp,
        wrong=[
            (
                dix.fn,
                "C'est le nombre de faux négatifs. Un faux positif est prédit 1 alors qu'il vaut 0.",
            )
        ],
    ),
    exercises.step(
        "FN",
        dix.fn,
        wrong=[
            (
                dix.fp,
                "C'est le nombre de faux positifs. Un faux négatif est prédit 0 alors qu'il vaut 1.",
            )
        ],
    ),
    exercises.step(
        "VP",
        dix.tp,
        wrong=[
            (
                dix.tp + dix.fn,
                "Vous avez compté tous les positifs. Ne gardez que ceux qui sont prédits 1.",
            ),
            (
                dix.tp + dix.fp,
                "Vous avez compté toutes les prédictions 1, y compris celles qui sont fausses.",
            ),
        ],
    ),
    exercises.step(
        "Précision",
        dix.precision,
        digits=2,
        wrong=[
            (
                dix.recall,
                "Vous avez calculé le rappel. Pour la précision, divisez par le nombre de cas prédits positifs.",
            ),
            (
                dix.accuracy,
                "Vous avez calculé l'exactitude, qui compte aussi les vrais négatifs.",
            ),
            (
                1 - dix.precision,
                "C'est la part des alertes qui sont fausses. Mettez VP au numérateur.",
            ),
        ],
    ),
    exercises.step(
        "Rappel",
        dix.recall,
        digits=2,
        wrong=[
            (
                dix.precision,
                "Vous avez calculé la précision. Pour le rappel, divisez par le nombre de cas réellement positifs.",
            ),
            (
                dix.false_negative_rate,
                "C'est le taux de faux négatifs, la part des positifs manqués.",
            ),
            (
                dix.tp / dix.n,
                "Vous avez divisé par tous les cas, et non par les seuls positifs.",
            ),
        ],
    ),
)

# %% [markdown] tags=["exercise"]
# Revenons à la matrice de la banque, au seuil de 0,5. Un rapport affirme : « Le taux de faux positifs est de
# {{ matrice.fn }}/{{ defaut.sum() }}, soit {{ matrice.false_negative_rate:.1% }}. » Qu'a calculé son auteur ?
#
# ??? tip "Indice"
#     Retrouvez le numérateur dans la matrice. Le dénominateur est-il le total de sa ligne ou de sa colonne ?
#
# ??? success "Solution"
#     Le numérateur compte les défauts manqués, et le dénominateur tous les défauts : c'est le taux de faux
#     négatifs. Le taux de faux positifs se lit sur la ligne des bons payeurs, et vaut
#     {{ matrice.fp }}/{{ matrice.fp + matrice.tn }}.

# %% tags=["hide-code"]
exercises.choice(
    "quel-taux",
    right=[
        (
            "Le taux de faux négatifs : la part des défauts non signalés.",
            "Il a divisé FN par VP + FN. Ces clients sont des positifs, mais le modèle les a déclarés négatifs.",
        )
    ],
    wrong=[
        (
            "Le taux de faux positifs : la part des bons payeurs signalés.",
            "Il faudrait pour cela diviser par le nombre de bons payeurs. Or le dénominateur compte les défauts.",
        ),
        (
            "Le complément de la précision : la part des alertes qui sont fausses.",
            f"Ce serait FP/(VP + FP), soit {matrice.fp}/{matrice.tp + matrice.fp}.",
        ),
        (
            "Le complément de l'exactitude : la part des décisions qui sont fausses.",
            f"Ce serait (FP + FN)/$n$, soit {matrice.fp + matrice.fn}/{matrice.n}.",
        ),
    ],
)

# %% [markdown]
# ### En un seul nombre : le F1
#
# Pour résumer la précision et le rappel, on prend souvent leur moyenne harmonique, c'est-à-dire l'inverse
# de la moyenne de leurs inverses. C'est le **score F1** :
#
# $$\begin{aligned}
# F_1 &= \frac{2}{\frac{1}{\text{précision}} + \frac{1}{\text{rappel}}} \\[1ex]
# &= \frac{2}{\frac{\mathrm{VP} + \mathrm{FP}}{\mathrm{VP}} + \frac{\mathrm{VP} + \mathrm{FN}}{\mathrm{VP}}} \\[1ex]
# &= \frac{2\,\mathrm{VP}}{2\,\mathrm{VP} + \mathrm{FP} + \mathrm{FN}} = {{ matrice.f1:.3f }}.
# \end{aligned}$$
#
# Cette moyenne est tirée vers le plus petit des deux nombres. Une règle qui signalerait un seul client, à
# raison, aurait une précision de 1 et un rappel presque nul : la moyenne ordinaire des deux dépasserait 0,5,
# mais son F1 ne vaudrait que {{ un_seul.f1:.3f }}. Notez que le F1 ignore les vrais négatifs, et qu'il change
# si l'on échange les rôles des deux classes.
#
# ??? note "Trois autres mesures que vous rencontrerez"
#     | Mesure | Ce qu'elle dit | Valeur |
#     |---|---|--:|
#     | Valeur prédictive négative | La part des clients non signalés qui remboursent | {{ matrice.negative_predictive_value:.2% }} |
#     | Exactitude équilibrée | La moyenne du rappel et de la spécificité | {{ matrice.balanced_accuracy:.2% }} |
#     | Coefficient de Matthews (MCC) | La corrélation entre réalité et prédiction, codées 0 et 1 | {{ matrice.mcc:.3f }} |
#
#     La première, $\mathrm{VN}/(\mathrm{VN} + \mathrm{FN})$, est la précision de la classe négative. La
#     deuxième (*balanced accuracy*) donne le même poids aux deux classes : elle vaut 0,5 pour une règle qui
#     répond toujours la même chose. Le MCC va de −1 à 1, et il est nul quand la prédiction est indépendante
#     de la réalité. Il n'est pas défini si une ligne ou une colonne est vide.
#     En notant $L_0$ et $L_1$ les totaux des lignes, $C_0$ et $C_1$ ceux des colonnes,
#
#     $$\mathrm{MCC} = \frac{\mathrm{VP} \times \mathrm{VN} - \mathrm{FP} \times \mathrm{FN}}{\sqrt{L_0\, L_1\, C_0\, C_1}}.$$
#
# ## Quand les défauts deviennent rares
#
# La part des positifs dans une population s'appelle la **prévalence**. Celle de notre échantillon,
# {{ defaut.mean():.0% }}, est artificielle : on a gardé tous les défauts de la banque, mais seulement
# {{ (defaut == 0).sum() }} bons payeurs. Que deviendraient nos mesures avec une autre proportion ?
#
# Le rappel se calcule parmi les seuls défauts, et le taux de faux positifs parmi les seuls bons payeurs.
# Recopiez dix fois chaque bon payeur, sans réajuster le modèle :
# FP et VN sont tous deux multipliés par dix, et aucun des deux taux ne
# bouge. La précision, elle, baisse, car il y a dix fois plus de fausses alertes pour autant de vraies.
# Réduisez la prévalence avec le curseur : à partir de quand la plupart des alertes sont-elles fausses ?

# %% tags=["hide-code"]
courbe = figures.precision_by_prevalence(matrice)
taux = matrice.recall, matrice.false_positive_rate


@explorable(
    prevalence=slider(
        "Prévalence", 0.01, 0.5, step=0.01, value=0.4, spec=".0%"
    )
)
def alertes(prevalence):
    precision = float(figures.precision_at(prevalence, *taux))
    return (
        [
            courbe.add(charts.spot(prevalence, precision)),
            figures.hundred_alerts(precision),
        ],
        f"Avec le même rappel et le même taux de faux positifs, la précision vaut **{number(precision, '.0%')}**.",
    )


alertes

# %% [markdown]
# Retrouvons cette courbe par le calcul, en notant $\pi$ la prévalence (rien à voir avec le $\pi$ du cercle).
# Sur $n$ clients, $n\pi$ font défaut, et donnent $n\pi \times \text{rappel}$ vrais positifs. Les $n(1 - \pi)$
# autres donnent $n(1 - \pi) \times \mathrm{TFP}$ faux positifs. Reportons ces deux effectifs dans
# $\mathrm{VP}/(\mathrm{VP} + \mathrm{FP})$, et simplifions par $n$. Nous obtenons la formule de Bayes :
#
# $$\text{précision} = \frac{\pi \times \text{rappel}}{\pi \times \text{rappel} + (1 - \pi)\, \mathrm{TFP}}.$$
#
# Quand $\pi$ est petit, les bons payeurs sont si nombreux qu'il suffit d'en signaler une faible part pour
# noyer les vrais défauts. Ici, les fausses alertes sont majoritaires dès que la prévalence passe sous
# {{ bascule:.1% }}. Or la clientèle entière de la banque est dans ce cas. Appliquons-lui le même modèle, au
# même seuil.

# %%
X_tous, defaut_tous = datasets.load("default", ["income", "balance"])
risque_tous = modele.probability(X_tous)
clientele = metrics.confusion(defaut_tous, risque_tous, threshold=0.5)
tables.scores(
    {"Échantillon": matrice, "Clientèle": clientele},
    caption="Un même modèle, deux prévalences",
)

# %% tags=["hide"]
attendue = float(figures.precision_at(defaut_tous.mean(), *taux))
assert np.isclose(figures.precision_at(bascule, *taux), 0.5)
recopies = metrics.Confusion(
    tn=10 * matrice.tn, fp=10 * matrice.fp, fn=matrice.fn, tp=matrice.tp
)
assert np.allclose((recopies.recall, recopies.false_positive_rate), taux)
assert recopies.precision < matrice.precision and defaut_tous.mean() < bascule
assert (clientele.tp, clientele.fn) == (matrice.tp, matrice.fn)
assert round(5 * (1 - clientele.precision)) == 4
assert clientele.accuracy < 1 - defaut_tous.mean()
assert matrice.precision - attendue > 5 * (attendue - clientele.precision) > 0
assert X[defaut == 0, 1].mean() < X_tous[defaut_tous == 0, 1].mean()

# %% [markdown]
# Parmi ces {{ clientele.n }} clients, la prévalence n'est que de {{ defaut_tous.mean():.2% }}. Le rappel est
# identique, puisque ce sont les mêmes défauts. Le taux de faux positifs reste du même ordre, mais monte à
# {{ clientele.false_positive_rate:.1% }} : celui de l'échantillon n'était qu'une estimation, et les bons
# payeurs retenus se trouvent avoir des soldes un peu plus bas que les autres.
#
# La précision, elle, s'effondre à **{{ clientele.precision:.1% }}**. Pour {{ clientele.tp }} défauts repérés,
# la banque déclenche {{ clientele.fp }} fausses alertes : quatre fois sur cinq, le client signalé est un bon
# payeur. La prévalence explique l'essentiel de cette chute : avec les taux de l'échantillon, la formule
# prévoyait déjà {{ attendue:.0% }}.
#
# Quant à l'exactitude, toujours proche de neuf sur dix, elle est désormais inférieure à celle d'une banque
# qui ne signalerait personne, {{ 1 - defaut_tous.mean():.2% }}. Avoir raison neuf fois sur dix ne suffit donc
# pas pour se réjouir. Nous reviendrons sur ce paradoxe à propos des
# [classes déséquilibrées](desequilibre.md).

# %% tags=["hide"]
depistage = metrics.Confusion(tn=9405, fp=495, fn=10, tp=90)
assert depistage.n == 10_000 and depistage.tp + depistage.fn == 100
assert (depistage.recall, depistage.false_positive_rate) == (0.9, 0.05)

# %% [markdown] tags=["exercise"]
# Un test de dépistage a une sensibilité de 90 % et un taux de faux positifs de 5 %. On le fait passer à
# 10 000 personnes, dont 1 % sont malades. Combien de faux positifs faut-il attendre ? Parmi les personnes
# dont le test est positif, quelle est la part des malades ?
#
# ??? tip "Indice"
#     Construisez la matrice ligne par ligne : d'abord le nombre de malades et de personnes saines, puis le
#     nombre de tests positifs dans chaque groupe.
#
# ??? success "Solution"
#     Les {{ depistage.tp + depistage.fn }} malades donnent {{ depistage.tp }} vrais positifs. Les
#     {{ depistage.fp + depistage.tn }} personnes saines donnent {{ depistage.fp }} faux positifs. La
#     précision vaut ${{ depistage.tp }}/{{ depistage.tp + depistage.fp }} = {{ depistage.precision:.1% }}$.
#     Le test est bon, et pourtant la plupart des personnes qu'il inquiète ne sont pas malades.

# %% tags=["hide-code"]
exercises.numeric(
    "depistage",
    exercises.step(
        "Faux positifs",
        depistage.fp,
        wrong=[
            (
                0.05 * depistage.n,
                "Le taux de faux positifs s'applique aux seules personnes saines.",
            ),
            (
                depistage.fn,
                "Ce sont les faux négatifs, les malades que le test manque.",
            ),
        ],
    ),
    exercises.step(
        "Part des malades",
        depistage.precision,
        digits=1,
        percent=True,
        wrong=[
            (
                depistage.recall,
                "C'est la sensibilité, la part des tests positifs parmi les malades. On demande l'inverse.",
            ),
            (
                depistage.specificity,
                "C'est la spécificité. Le complément du taux de faux positifs n'est pas la précision.",
            ),
            (
                0.9 / (0.9 + 0.05),
                "Ce serait juste s'il y avait autant de malades que de personnes saines.",
            ),
            (
                depistage.tp / depistage.fp,
                "Divisez par tous les tests positifs, les vrais comme les faux.",
            ),
        ],
    ),
)

# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui renvoie le couple (rappel, taux de faux positifs) à un seuil donné. `y` est un
# tableau NumPy de 0 et de 1, où figurent les deux classes, et `p` le tableau des probabilités.
#
# ??? tip "Indice"
#     `p[y == 1]` ne garde que les probabilités des positifs.
#
# ??? tip "Second indice"
#     La moyenne d'un tableau de booléens est la proportion de `True`.
#
# ??? success "Solution"
#     Les deux taux sont une même quantité, la part des cas signalés, calculée dans chacune des deux classes.


# %% tags=["hide-code"]
def deux_taux(y, p, seuil):
    """Le rappel et le taux de faux positifs, en signalant p ≥ seuil."""
    signale = p >= seuil
    return np.mean(signale[y == 1]), np.mean(signale[y == 0])


def sur_la_colonne(y, p, seuil):
    return np.mean(y[p >= seuil] == 1), np.mean(y[p >= seuil] == 0)


def sur_tous_les_cas(y, p, seuil):
    return np.mean((p >= seuil) & (y == 1)), np.mean((p >= seuil) & (y == 0))


def inegalite_stricte(y, p, seuil):
    return np.mean(p[y == 1] > seuil), np.mean(p[y == 0] > seuil)


def faux_negatifs(y, p, seuil):
    return np.mean(p[y == 1] >= seuil), np.mean(p[y == 1] < seuil)


def autre_essai(hasard):
    n = hasard.integers(6, 13)
    y = hasard.permutation(np.arange(n) < hasard.integers(2, n - 1)).astype(
        int
    )
    p = hasard.integers(1, 20, size=n) / 20
    return y, p, hasard.choice(p)


verite = np.array([0, 0, 0, 1, 0, 1, 0, 1])
annonce = np.array([0.1, 0.2, 0.3, 0.3, 0.4, 0.6, 0.7, 0.9])
exercises.code(
    "deux-taux",
    deux_taux,
    inputs=[(verite, annonce, seuil) for seuil in (0.5, 0.3, 0.8)],
    draw=autre_essai,
    wrong=[
        (
            sur_la_colonne,
            "Vous divisez par le nombre de cas signalés : vous obtenez la précision et son complément.",
        ),
        (
            sur_tous_les_cas,
            "Vous divisez par le nombre total de cas. Chaque taux se calcule dans une seule classe réelle.",
        ),
        (
            inegalite_stricte,
            "Un cas dont la probabilité est égale au seuil est signalé : écrivez `>=`.",
        ),
        (
            faux_negatifs,
            "Votre second nombre est le taux de faux négatifs. Les faux positifs sont parmi les cas où `y` vaut 0.",
        ),
    ],
)

# %% [markdown]
# ## Avec scikit-learn et statsmodels
#
# Revenons à l'échantillon. La fonction `confusion_matrix` de scikit-learn prend d'abord les classes réelles,
# puis les décisions, codées 0 ou 1. Il faut donc appliquer le seuil avant de l'appeler.

# %%
from sklearn.metrics import classification_report, confusion_matrix

decision = (risque >= 0.5).astype(int)
print(confusion_matrix(defaut, decision))

# %% [markdown]
# Ce tableau n'a pas d'étiquettes. La réalité est en lignes et les classes sont dans l'ordre croissant : la
# case en haut à gauche compte donc les vrais **négatifs**. Beaucoup de manuels y mettent les vrais positifs,
# d'où bien des matrices lues à l'envers. Pour nommer les cases, écrivez
# `(vn, fp), (fn, vp) = confusion_matrix(defaut, decision)`.
#
# Avec les mêmes arguments, `classification_report` calcule les principales mesures d'un seul coup.

# %%
print(classification_report(defaut, decision, digits=4))

# %% [markdown]
# Chaque classe joue à son tour le rôle de classe positive. La ligne `1` donne notre précision, notre rappel
# et notre F1. Sur la ligne `0`, `recall` est la spécificité, et `precision` la part des clients non signalés
# qui remboursent.
#
# La colonne `support` compte les cas réels de chaque classe. Sous l'exactitude (`accuracy`), `macro avg` fait
# la moyenne simple des deux lignes, et `weighted avg` les pondère par leurs effectifs. Quand une mesure vaut
# 0/0, scikit-learn affiche zéro et émet un avertissement.
#
# Dans statsmodels, un modèle ajusté donne directement la matrice de ses lignes d'ajustement.

# %%
import pandas as pd
import statsmodels.formula.api as smf

clients = pd.DataFrame(datasets.columns("default_sample"))
resultat = smf.logit("default ~ income + balance", clients).fit(disp=False)
print(resultat.pred_table(threshold=0.5))

# %% [markdown]
# La disposition est la même, classe 0 en premier. Un détail : `pred_table()`, comme la méthode `predict()`
# de scikit-learn, applique l'inégalité stricte $p > s$. Cela ne compte que si une probabilité tombe
# exactement sur le seuil, ce qui n'arrive pas ici.

# %% tags=["hide"]
disposition = [[matrice.tn, matrice.fp], [matrice.fn, matrice.tp]]
assert confusion_matrix(defaut, decision).tolist() == disposition
assert resultat.pred_table().tolist() == disposition
assert not np.any(risque == 0.5)
rapport = classification_report(defaut, decision, output_dict=True)
assert np.isclose(rapport["0"]["recall"], matrice.specificity)
assert np.isclose(
    rapport["0"]["precision"], matrice.negative_predictive_value
)
fraude = metrics.Confusion(tn=900, fp=60, fn=10, tp=30)

# %% [markdown] tags=["exercise"]
# Pour un détecteur de fraudes, où la fraude est codée 1, `confusion_matrix(y, decision)` affiche :
#
# ```text
# [[900  60]
#  [ 10  30]]
# ```
#
# Calculez le taux de vrais positifs, le taux de faux positifs et la précision.
#
# ??? tip "Indice"
#     Commencez par écrire VN, FP, FN et VP à leur place. Quelle ligne contient les fraudes ?
#
# ??? success "Solution"
#     Les fraudes sont sur la seconde ligne. Le taux de vrais positifs vaut
#     ${{ fraude.tp }}/{{ fraude.tp + fraude.fn }} = {{ fraude.recall:.2% }}$, le taux de faux positifs
#     ${{ fraude.fp }}/{{ fraude.fp + fraude.tn }} = {{ fraude.false_positive_rate:.2% }}$ et la précision
#     ${{ fraude.tp }}/{{ fraude.tp + fraude.fp }} = {{ fraude.precision:.2% }}$. L'exactitude,
#     {{ fraude.accuracy:.0% }}, ne laissait pas deviner que la plupart des alertes sont fausses.

# %% tags=["hide-code"]
A_L_ENVERS = "Vous avez pris la classe 0 pour la classe positive. Les vrais positifs sont en bas à droite."
exercises.numeric(
    "matrice-brute",
    exercises.step(
        "Taux de vrais positifs",
        fraude.recall,
        digits=2,
        percent=True,
        wrong=[
            (fraude.specificity, A_L_ENVERS),
            (
                fraude.precision,
                "VP/(VP + FP) est la précision. Un taux se calcule sur une ligne.",
            ),
        ],
    ),
    exercises.step(
        "Taux de faux positifs",
        fraude.false_positive_rate,
        digits=2,
        percent=True,
        wrong=[
            (
                1 - fraude.precision,
                "FP/(VP + FP) est la part des alertes qui sont fausses. Divisez par le nombre de négatifs.",
            ),
            (
                fraude.false_negative_rate,
                "C'est le taux de faux négatifs. Les négatifs sont sur la première ligne.",
            ),
        ],
    ),
    exercises.step(
        "Précision",
        fraude.precision,
        digits=2,
        percent=True,
        wrong=[
            (
                fraude.accuracy,
                "Vous avez calculé l'exactitude. La précision ne porte que sur les alertes.",
            ),
            (fraude.negative_predictive_value, A_L_ENVERS),
            (
                fraude.recall,
                "Vous avez calculé le rappel. Les alertes sont dans la seconde colonne.",
            ),
        ],
    ),
)

# %% [markdown]
# ## À retenir
#
# - Une matrice de confusion dépend du modèle, du seuil et des cas sur lesquels on la calcule. Indiquez
#   toujours la classe positive et le seuil. Dites aussi si ces cas ont servi à l'ajustement, ce qui tend à
#   flatter le modèle.
# - Le rappel et le taux de faux positifs se lisent chacun sur une ligne. Pour un modèle et un seuil
#   donnés, ils ne dépendent pas de la prévalence, tant que le profil de chaque classe reste le même.
# - La précision se lit sur une colonne. Elle dit ce que vaut une alerte. Pour ce même modèle et ce même
#   seuil, elle chute quand les positifs deviennent rares.
# - L'exactitude ne distingue pas les deux sortes d'erreurs. Comparez-la à celle de la règle qui prédit
#   toujours la classe la plus fréquente.
# - `confusion_matrix` et `pred_table()` mettent la classe 0 en premier.
#
# Il reste à savoir pourquoi nous avons coupé à 0,5 : c'est l'objet de la [leçon suivante](seuil.md).
