# ---
# givens: [0.01, 0.8, 0.6, 0.1, 30 %, 95 %]
# ---

# %% [markdown]
# # TP : reconnaître trois espèces de manchots
#
# *Objectif : mener vous-même une classification à trois classes, du fichier brut au jugement final.
# Prérequis : [scikit-learn](scikit-learn.md), l'[encodage](encodage.md) et la
# [classification multiclasse](multiclasse.md).*
#
# Trois espèces nichent dans l'archipel Palmer, en Antarctique : le manchot Adélie (`Adelie` dans le
# fichier), le manchot à jugulaire (`Chinstrap`) et le manchot papou (`Gentoo`). Une équipe retrouve des
# fiches de mesures où l'espèce n'a pas été notée. Peut-on la déduire du reste de la fiche ? Et de quelles
# mesures a-t-on vraiment besoin ?
#
# Faites chaque étape avant d'en lire le corrigé, en gardant les noms de variables proposés. La première
# cellule vous est donnée. Elle charge les [données](../donnees.md) : l'espèce, l'île, la longueur et la
# hauteur du bec, la longueur de l'aileron, la masse, le sexe et l'année de la mesure.

# %%
import numpy as np
import pandas as pd

from logitlab import models, tables
from logitlab.figures import identification

brut = pd.read_csv("data/penguins.csv")
print(len(brut), "manchots")
print(brut.iloc[0].to_string())

# %% [markdown]
# ## 1. Nettoyer
#
# Comptez les valeurs manquantes de chaque colonne. Rangez dans `manchots` les lignes complètes, puis
# comptez les oiseaux de chaque espèce. Les méthodes `isna`, `dropna` et `value_counts` de pandas vous serviront.
# Perd-on beaucoup de données ?

# %% tags=["answer"]
# Comptez les valeurs manquantes, créez manchots, puis comptez les espèces.
manquantes = brut.isna().sum()
print(manquantes[manquantes > 0].to_string())

manchots = brut.dropna()
effectifs = manchots["species"].value_counts()
effectifs.to_frame()

# %% tags=["hide"]
assert manquantes["sex"] == len(brut) - len(manchots)
assert brut.iloc[:, 2:6].isna().all(axis=1).sum() == manquantes["body_mass_g"]
assert effectifs.idxmin() == "Chinstrap"

# %% [markdown] tags=["answer"]
# Le sexe manque pour {{ manquantes["sex"] }} oiseaux, dont {{ manquantes["body_mass_g"] }} n'ont aucune mesure.
# Nous ne perdons que {{ 1 - len(manchots) / len(brut):.0% }} des lignes, et il en reste {{ len(manchots) }}. Si les
# trous étaient nombreux, ou propres à une sorte d'oiseaux, retirer ces lignes pourrait fausser l'étude. Les manchots
# à jugulaire sont les moins nombreux, avec {{ effectifs["Chinstrap"] }} oiseaux : il faudra stratifier.

# %% [markdown]
# ## 2. Encoder
#
# Deux variables explicatives sont du texte : `island` et `sex`. Croisez l'île et l'espèce avec `pd.crosstab`,
# et demandez-vous ce que l'île apprendrait au modèle.
#
# L'équipe veut pouvoir employer le modèle sur d'autres îles. Construisez donc `X` sans l'île, avec les quatre mesures, l'année et
# l'indicatrice `sex_male`, que `pd.get_dummies` sait créer. Rangez l'espèce dans `y`. scikit-learn accepte des classes écrites en toutes
# lettres : `y` n'a pas besoin d'être encodé.

# %% tags=["answer"]
# Croisez l'île et l'espèce, puis créez X et y.
iles = pd.crosstab(manchots["species"], manchots["island"])
display(iles)

X = manchots.drop(columns=["species", "island"])
X = pd.get_dummies(X, drop_first=True, dtype=int)
y = manchots["species"]
print("\n".join(X.columns))

# %% tags=["hide"]
presence = {
    espece: list(iles.columns[n > 0]) for espece, n in iles.iterrows()
}
assert presence["Chinstrap"] == ["Dream"] and presence["Gentoo"] == ["Biscoe"]
assert len(presence["Adelie"]) == 3 and X.shape[1] == 6

# %% [markdown] tags=["answer"]
# L'île en dit beaucoup : tous les manchots à jugulaire du fichier viennent de Dream, et tous les papous de
# Biscoe. Mais elle décrit les colonies visitées, et non l'oiseau. Le modèle risquerait de ne pas reconnaître un
# papou rencontré ailleurs, et la validation croisée, faite sur les mêmes îles, ne révélerait pas cette faiblesse.
# Le sexe, lui, n'a que deux modalités : une indicatrice suffit, et `X` compte {{ X.shape[1] }} colonnes.

# %% [markdown]
# ## 3. Découper, puis regarder
#
# Mettez de côté 30 % des oiseaux, par un tirage stratifié de graine `random_state=0`, et nommez les morceaux
# `X_app`, `X_test`, `y_app` et `y_test`. Vous ne toucherez plus au test avant l'étape 7.
#
# Tracez le jeu d'apprentissage avec `identification.bills(X_app, y_app)`. Quelle espèce sera la plus facile à
# reconnaître ?

# %% tags=["answer"]
# Découpez les données, puis tracez le jeu d'apprentissage.
from sklearn.model_selection import train_test_split

X_app, X_test, y_app, y_test = train_test_split(
    X, y, test_size=0.3, stratify=y, random_state=0
)
identification.bills(X_app, y_app)

# %% tags=["hide"]
profils = X_app.groupby(y_app).mean()
assert profils["bill_length_mm"].idxmin() == "Adelie"
assert profils["bill_depth_mm"].idxmin() == "Gentoo"
assert profils["body_mass_g"].idxmax() == "Gentoo"
jugulaires = X_app[y_app == "Chinstrap"]
for mesure, autre in (
    ("bill_length_mm", "Gentoo"),
    ("bill_depth_mm", "Adelie"),
):
    plage = X_app.loc[y_app == autre, mesure].agg(["min", "max"])
    assert jugulaires[mesure].between(*plage).mean() > 0.9

# %% [markdown] tags=["answer"]
# Les {{ len(y_app) }} oiseaux d'apprentissage forment trois nuages. Les Adélie ont le bec court, les papous l'ont
# long et fin, les manchots à jugulaire long et haut. Aucune des deux mesures ne suffit seule. Les papous, qui sont aussi les
# plus lourds, devraient être les plus faciles à reconnaître.

# %% [markdown]
# ## 4. Un contre tous, ou un contre un ?
#
# Construisez deux pipelines, `contre_tous` et `contre_un`. Chacun standardise les variables, puis applique
# `OneVsRestClassifier(binaire)` ou `OneVsOneClassifier(binaire)`, du module `sklearn.multiclass`. Pour `binaire`,
# prenez une régression logistique avec la pénalité par défaut, et avec `solver="newton-cholesky", tol=1e-10` pour
# retrouver les chiffres du corrigé.
#
# Créez `plis`, un `StratifiedKFold` à cinq plis, avec `shuffle=True` et `random_state=0`. Comptez les erreurs de
# chaque stratégie sur le jeu d'apprentissage avec `cross_val_predict`. Cette fonction s'emploie comme
# `cross_val_score`, mais renvoie l'espèce prédite pour chaque oiseau par un modèle ajusté sans lui.
# Quelle stratégie garder, sachant que l'équipe veut des probabilités ?

# %% tags=["answer"]
# Créez contre_tous, contre_un et plis, puis comptez les erreurs.
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.multiclass import OneVsOneClassifier, OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

binaire = LogisticRegression(solver="newton-cholesky", tol=1e-10)
contre_tous = make_pipeline(StandardScaler(), OneVsRestClassifier(binaire))
contre_un = make_pipeline(StandardScaler(), OneVsOneClassifier(binaire))
plis = StratifiedKFold(5, shuffle=True, random_state=0)


def fautes(chaine):
    predit = cross_val_predict(chaine, X_app, y_app, cv=plis)
    return (predit != y_app).sum()


print("Erreurs, un contre tous :", fautes(contre_tous))
print("Erreurs, un contre un :", fautes(contre_un))

# %% tags=["hide"]
nombre = fautes(contre_tous)
assert nombre == fautes(contre_un) > 1
assert not hasattr(contre_un, "predict_proba")
assert fautes(make_pipeline(StandardScaler(), binaire)) <= nombre + 1

# %% [markdown] tags=["answer"]
# Sur {{ len(y_app) }} oiseaux, les deux stratégies font chacune {{ nombre }} erreurs : ces données ne les
# départagent pas. `OneVsOneClassifier` procède par vote et n'a pas de méthode `predict_proba`. Nous gardons donc
# la stratégie « un contre tous ». Le softmax, qui donne lui aussi des probabilités, conviendrait également.

# %% [markdown] tags=["exercise"]
# Avec trois espèces, les deux stratégies ajustent le même nombre de modèles binaires. Combien en
# ajusteraient-elles si l'étude portait sur huit espèces ?
#
# ??? tip "Indice"
#     Il faut un modèle par espèce dans un cas, un modèle par paire d'espèces dans l'autre.
#
# ??? success "Solution"
#     « Un contre tous » ajuste $N = 8$ modèles, et « un contre un » en ajuste $N(N-1)/2 = {{ 8 * 7 // 2 }}$. L'égalité observée
#     avec trois espèces est une coïncidence.

# %% tags=["hide-code"]
from logitlab import exercises

huit = np.arange(16).reshape(-1, 1), np.arange(16) % 8
exercises.numeric(
    "nombre-de-modeles",
    exercises.step(
        "Un contre tous",
        len(OneVsRestClassifier(binaire).fit(*huit).estimators_),
        wrong=[
            (
                7,
                "Il n'y a pas de classe de référence ici : chaque espèce a son modèle.",
            ),
            (
                1,
                "C'est la régression multinomiale qui n'ajuste qu'un modèle.",
            ),
        ],
    ),
    exercises.step(
        "Un contre un",
        len(OneVsOneClassifier(binaire).fit(*huit).estimators_),
        wrong=[
            (8 * 7, "Vous comptez chaque paire deux fois."),
            (8, "C'est le nombre d'espèces. Comptez les paires d'espèces."),
        ],
    ),
)

# %% [markdown]
# ## 5. Essayer sans pénalité
#
# Pour choisir les variables, on pourrait songer aux p-valeurs d'un modèle sans pénalité. Essayez sur le problème
# « papou contre tous », dont la cible est `y_app == "Gentoo"`. Appelez `models.fit` avec deux mesures seulement, les
# colonnes `bill_depth_mm` et `body_mass_g` de `X_app`. Si l'appel échoue, lisez le message : que dit-il de ces
# oiseaux ? Pour que le carnet ne s'arrête pas là, interceptez `SeparationError` (module `logitlab.errors`) avec
# `try` et `except`.

# %% tags=["answer"]
# Ajustez « papou contre tous » sans pénalité, sur deux mesures.
import textwrap

from logitlab.errors import SeparationError

diagnostic = "L'ajustement a réussi."
try:
    models.fit(X_app[["bill_depth_mm", "body_mass_g"]], y_app == "Gentoo")
except SeparationError as erreur:
    diagnostic = str(erreur)
print(textwrap.fill(diagnostic, 40))

# %% tags=["hide"]
assert diagnostic.startswith("Ensemble")
deux = models.standardize(X_app[["bill_depth_mm", "body_mass_g"]])
droite = models.fit(deux, y_app == "Gentoo", penalty=0.01).score(deux)
assert np.array_equal(droite > 0, y_app == "Gentoo")

# %% [markdown] tags=["answer"]
# Dans le plan de ces deux mesures, une droite isole tous les papous du jeu d'apprentissage. C'est une
# [séparation complète](vraisemblance.md) : il n'existe pas d'estimation finie, et les p-valeurs habituelles n'ont
# plus de sens. Ajouter des colonnes n'y changerait rien. Nos pipelines, eux, gardent des coefficients finis
# grâce à la pénalité. Nous choisirons donc les variables par validation croisée.

# %% [markdown] tags=["exercise"]
# Face à deux classes séparées, un logiciel sans pénalité s'arrête sur un coefficient énorme, une erreur type plus
# énorme encore et une p-valeur proche de 1. Que faut-il en conclure ?
#
# ??? tip "Indice"
#     Que devient la vraisemblance si l'on double tous les coefficients d'une frontière qui ne fait aucune erreur ?
#
# ??? success "Solution"
#     La vraisemblance augmente encore : le logiciel s'est arrêté en chemin, là où elle est presque plate. Cette
#     absence de courbure gonfle l'erreur type, et le test de Wald ne veut plus rien dire. La variable peut très
#     bien être excellente pour prédire.

# %% tags=["hide-code"]
exercises.choice(
    "separation",
    right=[
        (
            "La p-valeur est trompeuse, et la variable peut être très utile.",
            "Elle vient du test de Wald, qui suppose un maximum de vraisemblance atteint pour des coefficients finis.",
        )
    ],
    wrong=[
        (
            "La variable n'apporte rien, et l'on peut la retirer du modèle.",
            "Vous risquez de retirer celle qui sépare les classes. Cette p-valeur vient d'un calcul qui n'a pas abouti.",
        ),
        (
            "Le calcul est inachevé, et quelques itérations de plus suffiront.",
            "Le coefficient continuerait de grandir : il n'y a pas de maximum à atteindre.",
        ),
        (
            "Le modèle est parfait, et ne se trompera sur aucun nouveau cas.",
            "La séparation ne concerne que les lignes observées. Un nouveau cas peut tomber du mauvais côté.",
        ),
    ],
)

# %% [markdown]
# ## 6. Retirer les variables inutiles
#
# Écrivez une fonction `perte(colonnes)` qui donne la perte logistique de `contre_tous` sur ces colonnes, en
# validation croisée (`cross_val_score`, avec `scoring="neg_log_loss"`). Attention au signe. Cette perte
# départage mieux les modèles que le nombre d'erreurs, car elle tient compte des probabilités.
#
# Procédez ensuite par élimination, en partant des six variables :
#
# 1. Pour chaque variable restante, calculez la perte du modèle qui s'en passe.
# 2. Retirez la variable dont l'absence donne la perte la plus basse. Notez la nouvelle liste et sa perte.
# 3. Recommencez jusqu'à ce qu'il n'en reste qu'une.
#
# Vous obtenez six listes, en comptant celle de départ. Fixons la règle d'avance : parmi celles dont la perte est à
# 0,01 au plus de la meilleure, prenez la plus courte, et nommez-la `retenues`.

# %% tags=["answer"]
# Écrivez perte(colonnes).
from sklearn.model_selection import cross_val_score


def perte(colonnes):
    scores = cross_val_score(
        contre_tous, X_app[colonnes], y_app, cv=plis, scoring="neg_log_loss"
    )
    return -scores.mean()


print(f"Avec toutes les variables : {perte(X.columns):.3f}")

# %% tags=["answer"]
# Retirez les variables une à une, en notant chaque liste et sa perte.
restantes = X.columns
listes, pertes, retirees = [restantes], [perte(restantes)], ["aucune"]
while len(restantes) > 1:
    perte_sans = pd.Series({v: perte(restantes.drop(v)) for v in restantes})
    sortante = perte_sans.idxmin()  # celle qui manque le moins
    restantes = restantes.drop(sortante)
    listes.append(restantes)
    pertes.append(perte_sans.min())
    retirees.append(sortante)

# %% tags=["answer"]
# Appliquez la règle, et créez retenues.
limite = min(pertes) + 0.01
rang = max(k for k in range(len(listes)) if pertes[k] <= limite)
retenues = list(listes[rang])  # la dernière liste admise est la plus courte

tables.table(
    ["Variable retirée", "Il en reste", "Perte"],
    zip(retirees, map(len, listes), pertes, strict=True),
    formats=".3f",
    highlight=rang,
    caption="Élimination pas à pas, en validation croisée",
)

# %% tags=["hide"]
assert (
    retirees[1:4] == ["year", "flipper_length_mm", "sex_male"] and rang == 2
)
assert list(restantes) == ["bill_length_mm"] and pertes[1] < pertes[0]
assert pertes[4] > 2 * pertes[3] and pertes[5] > 2 * pertes[4]
lien = X_app["flipper_length_mm"].corr(X_app["body_mass_g"])
par_sexe = X_app.groupby([y_app, "sex_male"])["bill_length_mm"].mean()
assert lien > 0.8 and (par_sexe.unstack().diff(axis=1)[1] > 2).all()
longueurs = X_app.groupby([y_app, "sex_male"])["bill_length_mm"]
assert longueurs.max()["Adelie", 1] > longueurs.min()["Chinstrap", 0] + 3

from sklearn.base import clone

souple = clone(contre_tous).set_params(onevsrestclassifier__estimator__C=100)
sans_hauteur, sans_aileron = (
    -cross_val_score(
        souple,
        X_app[listes[1].drop(v)],
        y_app,
        cv=plis,
        scoring="neg_log_loss",
    ).mean()
    for v in ("bill_depth_mm", "flipper_length_mm")
)
assert sans_hauteur < sans_aileron

# %% [markdown] tags=["answer"]
# Chaque ligne du tableau retire une variable de plus. L'année part la première, et la perte n'en souffre pas.
# L'aileron (`flipper_length_mm`) la suit : il renseigne sur l'espèce, mais répète en bonne
# partie la masse, avec laquelle sa corrélation est de {{ lien:.2f }}. Nous retenons {{ len(retenues) }} variables : les
# deux mesures du bec, la masse et le sexe. Leur perte vaut {{ pertes[rang]:.3f }}, contre {{ pertes[0]:.3f }} avec toutes
# les variables.
#
# La présence du sexe peut surprendre, puisque chaque espèce a ses mâles et ses femelles. Il sert à interpréter les mesures : les
# mâles ont le bec plus long, et un même bec peut être celui d'un mâle Adélie ou d'une femelle à jugulaire. S'en passer
# porterait la perte à {{ pertes[rang + 1]:.3f }}, ce qui resterait défendable si le sexe était difficile à connaître.
# Au-delà, chaque retrait coûte cher.
#
# Cette liste n'est pas la seule bonne, car les mesures se remplacent en partie. Avec une pénalité plus faible
# (`C=100`), on se passerait plus facilement de la hauteur du bec que de l'aileron.

# %% [markdown]
# !!! warning "Erreur fréquente"
#     Choisir les variables sur toutes les lignes, ou annoncer comme résultat la perte qui a servi à les choisir. À
#     force de comparer des listes, on en trouve une que le hasard favorise. Seul le jeu de test, resté à l'écart,
#     mesure le modèle sans cet avantage.
#
# ## 7. Évaluer sur le test
#
# Ajustez `contre_tous` sur les colonnes `retenues` de tout le jeu d'apprentissage. Rangez dans `prediction` les
# espèces prédites pour le test, et dans `matrice` la matrice de confusion. Pour l'afficher, appelez
# `tables.matrix(matrice, especes, caption="Test")`, où `especes` est la liste des classes, dans l'ordre de `classes_`.
#
# Déduisez-en l'exactitude, puis le rappel et la précision de chaque espèce, prise à son tour comme classe positive.
# `np.diag` extrait la diagonale d'une matrice.

# %% tags=["answer"]
# Ajustez le modèle, créez prediction et matrice, puis calculez les mesures.
from sklearn.metrics import confusion_matrix

contre_tous.fit(X_app[retenues], y_app)
especes = list(contre_tous.classes_)
prediction = contre_tous.predict(X_test[retenues])
matrice = confusion_matrix(y_test, prediction)
display(tables.matrix(matrice, especes, caption="Matrice du jeu de test"))

justes = np.diag(matrice)
exactitude = justes.sum() / matrice.sum()
rappels = justes / matrice.sum(axis=1)
precisions = justes / matrice.sum(axis=0)
print(f"Exactitude : {exactitude:.3f}")
tables.table(
    ["Espèce", "Rappel", "Précision"],
    zip(especes, rappels, precisions, strict=True),
    formats=".1%",
    caption="Mesures par espèce, sur le test",
)

# %% tags=["hide"]
assert matrice.sum() - justes.sum() == matrice[1, 0] > 1
assert rappels[2] == precisions[2] == 1

# %% [markdown] tags=["answer"]
# Le modèle reconnaît {{ justes.sum() }} des {{ len(y_test) }} oiseaux du test. Aucun papou (`Gentoo`) ne lui échappe.
# Ses {{ matrice[1, 0] }} erreurs sont des manchots à jugulaire (`Chinstrap`) pris pour des Adélie : elles abaissent à la fois le rappel des
# premiers, à {{ rappels[1]:.1% }}, et la précision des seconds, à {{ precisions[0]:.1% }}. L'exactitude globale ne
# montrait pas que les erreurs tombent toutes sur l'espèce la plus rare.

# %% [markdown]
# ## 8. Regarder les probabilités
#
# Rangez les probabilités du test dans un DataFrame `probas`, avec une colonne par espèce et le même index que
# `X_test`. Pour chaque espèce, tracez `identification.probabilities(y_test, probas[espece], of=espece)` ; dans une
# boucle, il faut passer la figure à `display` pour la voir. Où le modèle hésite-t-il ?

# %% tags=["answer"]
# Créez probas, puis tracez la probabilité de chaque espèce.
probas = pd.DataFrame(
    contre_tous.predict_proba(X_test[retenues]),
    columns=especes,
    index=X_test.index,
)
for espece in especes:
    display(identification.probabilities(y_test, probas[espece], of=espece))

# %% tags=["hide"]
gentoo = y_test == "Gentoo"
plus_basse, plus_haute = (
    probas["Gentoo"][gentoo].min(),
    probas["Gentoo"][~gentoo].max(),
)
assert plus_basse - plus_haute > 0.4
assert np.allclose(probas.sum(axis=1), 1)
assert probas["Chinstrap"][y_test == "Chinstrap"].std() > max(
    probas[espece][y_test == espece].std() for espece in ("Adelie", "Gentoo")
)


def annonce_et_reussite(chaine):
    P = cross_val_predict(
        chaine, X_app[retenues], y_app, cv=plis, method="predict_proba"
    )
    return P.max(axis=1).mean(), (
        np.take(especes, P.argmax(axis=1)) == y_app
    ).mean()


annonce, reussite = annonce_et_reussite(contre_tous)
assert reussite - annonce > 0.05
assert np.ptp(annonce_et_reussite(souple)) < 0.015

# %% [markdown] tags=["answer"]
# Chaque point est un oiseau du test, placé sur la ligne de sa véritable espèce. Le dernier graphique est le plus
# net : les papous reçoivent tous au moins {{ plus_basse:.2f }}, et les autres oiseaux ne dépassent pas
# {{ plus_haute:.2f }}. Dans les deux premiers, des points s'aventurent vers le milieu : c'est entre les Adélie et les
# manchots à jugulaire que le modèle hésite.
#
# Ces probabilités sont d'ailleurs trop prudentes. En validation croisée, le modèle accorde en moyenne {{ annonce:.0% }} à sa
# réponse, alors qu'il a raison dans {{ reussite:.0% }} des cas. C'est l'effet de la pénalité, que nous n'avons pas
# réglée : un `C` plus grand améliorerait la [calibration](calibration.md).

# %% [markdown] tags=["exercise"]
# Les trois modèles de la stratégie « un contre tous » sont ajustés séparément. Pour un oiseau, ils annoncent 0,6
# (Adélie), 0,8 (à jugulaire) et 0,1 (papou). `predict_proba` ramène leur total à 1, en conservant les rapports entre
# ces trois nombres. Quelle probabilité donne-t-il alors au manchot à jugulaire ?
#
# ??? tip "Indice"
#     Pour conserver leurs rapports, il faut diviser les trois probabilités par un même nombre. Lequel ?
#
# ??? success "Solution"
#     $0,8 / (0,6 + 0,8 + 0,1) = {{ 0.8 / (0.6 + 0.8 + 0.1):.2f }}$. L'espèce prédite reste la même, mais le doute
#     apparaît : deux modèles revendiquaient cet oiseau.

# %% tags=["hide-code"]
sorties = models.sigmoid(contre_tous.decision_function(X_test[retenues]))
assert np.allclose(sorties / sorties.sum(axis=1, keepdims=True), probas)
annonces = np.array([0.6, 0.8, 0.1])
exercises.numeric(
    "normaliser",
    exercises.step(
        "Probabilité",
        annonces[1] / annonces.sum(),
        digits=2,
        wrong=[
            (
                annonces[1],
                "C'est la sortie du modèle binaire, avant la division.",
            ),
            (
                models.softmax(annonces)[1],
                "Vous avez appliqué softmax, qui attend des scores. Une simple division suffit.",
            ),
            (
                annonces[1] / annonces[:2].sum(),
                "Le total comprend aussi le modèle des papous.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 9. Retrouver les oiseaux mal classés
#
# Créez `erreurs`, un tableau de booléens qui vaut `True` pour chaque oiseau mal classé du test. Affichez les mesures
# et les probabilités de ces oiseaux. Comparez la longueur de leur bec à la moyenne de chaque espèce, calculée sur les
# oiseaux d'apprentissage de même sexe. Situez enfin les erreurs avec `identification.bills(X_test, y_test, predicted=prediction)`. Ces oiseaux ont-ils un
# point commun ? Le modèle était-il sûr de lui ?

# %% tags=["answer"]
# Créez erreurs, puis affichez et situez les oiseaux mal classés.
erreurs = prediction != y_test
fiches = X_test.loc[erreurs, retenues].join(probas)
display(fiches.round(2).T)

femelles = X_app["sex_male"] == 0
becs = X_app[femelles].groupby(y_app)["bill_length_mm"].mean()
print("Longueur du bec des femelles")
print(becs.round(1).to_string(header=False))
identification.bills(X_test, y_test, predicted=prediction)

# %% tags=["hide"]
confiance = probas.max(axis=1)
douteux = confiance < 0.8
assert len(fiches) == 2
assert (fiches["sex_male"] == 0).all() and douteux[erreurs].all()
[bec_court] = fiches["bill_length_mm"].unique()
assert becs["Adelie"] + 3 < bec_court < becs["Chinstrap"] - 3

# %% [markdown] tags=["answer"]
# Chaque colonne du tableau est un oiseau, désigné par son numéro de ligne. Ce sont des femelles à jugulaire au bec
# court :
# {{ bec_court:.1f }} mm, entre la moyenne des femelles Adélie ({{ becs["Adelie"]:.1f }} mm) et celle des femelles de leur
# espèce ({{ becs["Chinstrap"]:.1f }} mm). Sur le graphique, elles touchent le nuage des Adélie. Rien n'indique une faute
# de saisie, et il n'y a aucune raison de les retirer.
#
# Le modèle n'était pas sûr de lui : il ne donnait pas plus de {{ confiance[erreurs].max():.2f }} à sa réponse. En faisant
# vérifier toute fiche dont la plus forte probabilité est inférieure à 0,8, on en aurait relu {{ douteux.sum() }}, dont
# les deux fiches mal classées. Cette règle, imaginée en regardant le test, resterait à éprouver sur d'autres oiseaux.

# %% [markdown] tags=["exercise"]
# Écrivez la fonction qui désigne les fiches à vérifier. `P` est un tableau NumPy, avec une ligne par oiseau et une
# colonne par espèce. Renvoyez un booléen par oiseau, vrai si aucune espèce n'atteint la probabilité `minimum`.
#
# ??? tip "Indice"
#     Dans chaque ligne, une seule des probabilités suffit pour répondre. Laquelle ?
#
# ??? tip "Second indice"
#     `P.max(axis=1)` donne le maximum de chaque ligne.
#
# ??? success "Solution"
#     Si la plus forte probabilité de la ligne n'atteint pas le minimum, aucune ne l'atteint.


# %% tags=["hide-code"]
def a_verifier(P, minimum):
    """Vrai pour les lignes où aucune probabilité n'atteint le minimum."""
    return P.max(axis=1) < minimum


def par_colonne(P, minimum):
    return P.max(axis=0) < minimum


def avec_egalite(P, minimum):
    return P.max(axis=1) <= minimum


def les_fiches_sures(P, minimum):
    return P.max(axis=1) >= minimum


def une_seule_suffit(P, minimum):
    return (minimum > P).any(axis=1)


exemple = np.array(
    [[0.9, 0.1, 0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0]]
)
exercises.code(
    "a-verifier",
    a_verifier,
    inputs=[(exemple, 0.6), (exemple, 0.8)],
    wrong=[
        (
            par_colonne,
            "Vous obtenez une réponse par espèce. Pour en avoir une par oiseau, écrivez `axis=1`.",
        ),
        (
            avec_egalite,
            "Une probabilité égale au minimum l'atteint : l'inégalité doit être stricte.",
        ),
        (
            les_fiches_sures,
            "Vous désignez les fiches dont le modèle est sûr. Inversez la comparaison.",
        ),
        (
            une_seule_suffit,
            "Il faut que toutes les probabilités de la ligne soient sous le minimum, et pas seulement l'une d'elles.",
        ),
    ],
)

# %% [markdown]
# ## 10. Est-ce un bon modèle ?
#
# Calculez `naif`, l'exactitude sur le test d'une règle qui répond toujours l'espèce la plus fréquente du jeu
# d'apprentissage. Donnez ensuite un intervalle de confiance à 95 % pour l'exactitude du modèle et pour son plus faible
# rappel, avec `binomtest(succes, essais).proportion_ci()` (module `scipy.stats`), où `essais` est le nombre
# d'oiseaux concernés et `succes` le nombre de ceux qui sont bien classés. Cet intervalle, tiré de la loi binomiale,
# reste valable sur un petit effectif. Concluez en quelques phrases : que
# peut-on promettre à l'équipe, et sur quels oiseaux ?

# %% tags=["answer"]
# Calculez naif et les deux intervalles de confiance, puis concluez.
from scipy.stats import binomtest

naif = (y_test == y_app.mode()[0]).mean()
print(f"Règle naïve : {naif:.2f}")

k = rappels.argmin()
ensemble = binomtest(justes.sum(), matrice.sum()).proportion_ci()
fragile = binomtest(justes[k], matrice[k].sum()).proportion_ci()
print(f"Exactitude : {ensemble.low:.3f} à {ensemble.high:.3f}")
print(f"Rappel {especes[k]} : {fragile.low:.3f} à {fragile.high:.3f}")

# %% tags=["hide"]
assert especes[k] == "Chinstrap" and ensemble.low > 2 * naif
assert fragile.high - fragile.low > 0.25

# %% [markdown] tags=["answer"]
# Oui, c'est un bon modèle, et l'équipe peut s'en servir pour ses fiches, à condition que le sexe y figure. Avec les deux mesures du bec, la masse et
# le sexe, il classe correctement {{ exactitude:.0% }} des oiseaux du test, qu'il n'avait jamais vus, contre {{ naif:.0% }} pour la règle naïve. Le test est petit, mais l'intervalle de confiance place
# son exactitude entre {{ ensemble.low:.1% }} et {{ ensemble.high:.1% }}.
#
# Il faut faire deux réserves. Le rappel des manchots à jugulaire, mesuré sur {{ matrice[k].sum() }} oiseaux, est mal connu : son
# intervalle descend jusqu'à {{ fragile.low:.0% }}. Et le test vient des mêmes îles et des mêmes années que le jeu
# d'apprentissage. Il ne dit rien des poussins ni des colonies lointaines : avant d'employer le modèle ailleurs, il
# faudra l'y mesurer.

# %% [markdown] tags=["exercise"]
# Une fiche de manchot empereur, une espèce bien plus grande et absente du fichier, se glisse dans la pile. Que va
# répondre le modèle ?
#
# ??? tip "Indice"
#     Que vaut la somme des trois probabilités ? Et que devient un score linéaire loin des données ?
#
# ??? success "Solution"
#     Le modèle répartit toujours une probabilité totale de 1 entre les trois espèces qu'il connaît. Loin des données,
#     ses scores deviennent souvent extrêmes, et il peut se tromper avec beaucoup d'assurance. Il faut contrôler à part
#     que les mesures ressemblent à celles du jeu d'apprentissage.

# %% tags=["hide-code"]
geant = pd.DataFrame([[80, 20, 30_000, 1]], columns=retenues)
assert contre_tous.predict_proba(geant).max() > 0.9
exercises.choice(
    "espece-inconnue",
    right=[
        (
            "L'une des trois espèces, peut-être avec une probabilité proche de 1.",
            "Le modèle compare trois espèces ; il ne vérifie pas que l'oiseau appartient à l'une d'elles.",
        )
    ],
    wrong=[
        (
            "Trois probabilités proches de 0, puisque aucune espèce ne convient.",
            "Les trois probabilités ont toujours pour somme 1.",
        ),
        (
            "Trois probabilités proches d'un tiers, puisqu'il ne peut pas savoir.",
            "Le modèle hésite près de ses frontières. Un oiseau très différent des autres peut en être fort loin.",
        ),
        (
            "Un message d'erreur, puisque ces mesures sortent de la plage connue.",
            "Le pipeline accepte n'importe quels nombres finis, et prolonge ses droites sans prévenir.",
        ),
    ],
)

# %% [markdown]
# ## À retenir
#
# - Avant de garder une variable, demandez-vous si elle aura le même sens là où le modèle servira.
# - Comparez les stratégies et les variables par validation croisée, et gardez le test pour la fin.
# - Quand une classe est séparable, la pénalité garde les coefficients finis, et les p-valeurs habituelles ne peuvent pas
#   servir à choisir les variables.
# - Jugez un modèle classe par classe, face à une règle naïve, et avec une marge d'erreur. Puis regardez les cas où il se
#   trompe.
