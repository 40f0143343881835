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
# À chaque étape, écrivez votre code dans la cellule et exécutez-la : la page vérifie les variables demandées, et
# « Continuer avec le corrigé » vous permet d'avancer si vous bloquez. À la fin, « Télécharger mon travail » réunit votre
# code, vos résultats et vos réponses rédigées dans un carnet à rendre.
#
# La première cellule vous est donnée. Elle charge les [données](../donnees.md) : l'espèce, l'île, la longueur et la
# hauteur du bec, la longueur de l'aileron, la masse, le sexe et l'année de la mesure.

# %%
import numpy as np
import pandas as pd

from logitlab import models, tables

brut = pd.read_csv("data/penguins.csv")
print(len(brut), "manchots")
print(brut.iloc[0].to_string())

# %% [markdown]
# ## 1. Nettoyer
#
# Rangez dans `manquantes` le nombre de valeurs manquantes de chacune des huit colonnes de `brut`. Gardez dans le
# DataFrame `manchots` les lignes complètes, sans en changer l'ordre, puis comptez dans `effectifs` les oiseaux de chaque
# espèce qui restent. Les méthodes `isna`, `dropna` et `value_counts` de pandas vous serviront.

# %% tags=["answer"]
# Créez manquantes, manchots et effectifs.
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

# %% tags=["hide-code"]
from logitlab import exercises

exercises.task(
    "nettoyer",
    exercises.variable(
        "manquantes",
        manquantes,
        wrong=[
            (
                brut.count(),
                "Vous comptez les valeurs présentes, et non celles qui manquent.",
            ),
            (
                brut.isna().count(),
                "`count` compte aussi bien les `False` que les `True`. Faites une somme.",
            ),
            (
                manquantes.sum(),
                "C'est le total du tableau. Il faut un nombre par colonne.",
            ),
            (
                manquantes[manquantes > 0],
                "Gardez les huit colonnes, même celles où il ne manque rien.",
            ),
            (
                manchots.isna().sum(),
                "Vous comptez après le nettoyage. Si vous avez modifié `brut`, exécutez de nouveau la première cellule.",
            ),
        ],
    ),
    exercises.variable(
        "manchots",
        manchots,
        wrong=[
            (
                brut,
                "Toutes les lignes sont encore là : `dropna` renvoie un nouveau tableau, qu'il faut ranger dans `manchots`.",
            ),
            (
                None,
                "Avec `inplace=True`, `dropna` modifie le tableau et ne renvoie rien. Retirez cet argument, et rechargez `brut`.",
            ),
            (
                brut.dropna(axis=1),
                "Vous avez retiré des colonnes. Ce sont les lignes incomplètes qui doivent partir.",
            ),
            (
                brut.dropna(subset="body_mass_g"),
                "Il reste des trous : une ligne complète l'est dans toutes les colonnes.",
            ),
        ],
    ),
    exercises.variable(
        "effectifs",
        effectifs,
        read="np.sort(np.ravel(list(effectifs.values()) if isinstance(effectifs, dict) else effectifs))",
        wrong=[
            (
                brut["species"].value_counts(),
                "Vous comptez les oiseaux de `brut`, avant le nettoyage.",
            ),
            (
                effectifs / len(manchots),
                "Ce sont des proportions. On demande des nombres d'oiseaux.",
            ),
        ],
    ),
    words="Perd-on beaucoup de données ? Dans quel cas serait-il risqué de retirer ainsi les lignes incomplètes ?",
)

# %% [markdown]
# ## 2. Encoder
#
# Deux variables explicatives sont du texte : `island` et `sex`. Avec `pd.crosstab`, comptez les oiseaux de `manchots` par
# espèce et par île, sans les totaux, dans un tableau `iles`.
#
# Construisez ensuite le DataFrame `X` sans l'île, avec six colonnes : les quatre mesures et l'année, sous leur nom, et
# l'indicatrice `sex_male`, que `pd.get_dummies` sait créer. Rangez l'espèce dans la série `y`. scikit-learn accepte des
# classes écrites en toutes lettres : `y` n'a pas besoin d'être encodé.

# %% tags=["answer"]
# Créez iles, puis X et y.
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

# %% tags=["hide-code"]
sans_ile = manchots.drop(columns=["species", "island"])
toutes = f"[{sorted(X.columns)}].astype(float)"
exercises.task(
    "encoder",
    exercises.variable(
        "iles",
        iles,
        read="np.sort(np.ravel(iles))",
        wrong=[
            (
                pd.crosstab(brut["species"], brut["island"]),
                "Vous croisez les colonnes de `brut`. Partez des lignes complètes.",
            ),
            (
                pd.crosstab(y, manchots["island"], margins=True),
                "Retirez les totaux, qu'ajoute `margins=True`.",
            ),
        ],
    ),
    exercises.variable(
        "X",
        X,
        read="sorted(X.columns)",
        wrong=[
            (
                sans_ile,
                "Le sexe est encore du texte, ou sa colonne ne s'appelle pas `sex_male`.",
            ),
            (
                pd.get_dummies(sans_ile),
                "Les deux indicatrices du sexe disent la même chose. Ne gardez que `sex_male`.",
            ),
            (
                pd.get_dummies(
                    manchots.drop(columns="species"), drop_first=True
                ),
                "L'île est encore dans `X`, sous forme d'indicatrices.",
            ),
            (
                pd.get_dummies(
                    manchots.drop(columns="island"), drop_first=True
                ),
                "L'espèce est dans `X` : le modèle y lirait la réponse.",
            ),
            (
                X.drop(columns="year"),
                "Il manque l'année. Nous verrons plus loin si elle sert.",
            ),
        ],
    ),
    exercises.variable(
        "X",
        X,
        read="X" + toutes,
        wrong=[
            (
                pd.get_dummies(brut[sans_ile.columns], drop_first=True),
                "`X` vient de `brut`, qui a encore ses lignes incomplètes.",
            ),
            (
                X.assign(sex_male=1 - X["sex_male"]),
                "`sex_male` doit valoir 1 pour les mâles.",
            ),
        ],
    ),
    exercises.variable(
        "y",
        y,
        read="type(y).__name__",
        wrong=[
            (
                y.to_frame(),
                "`y` est un DataFrame. Une seule paire de crochets donne une série.",
            ),
            (
                y.to_numpy(),
                "`y` est un tableau NumPy. Gardez une série, avec les noms des espèces.",
            ),
            (
                list(y),
                "`y` est une liste. Gardez une série, avec les noms des espèces.",
            ),
        ],
    ),
    exercises.variable(
        "y",
        y,
        wrong=[
            (
                brut["species"],
                "`y` vient de `brut` : il n'a pas les mêmes lignes que `X`.",
            ),
            (
                y.astype("category").cat.codes,
                "Laissez les espèces en toutes lettres.",
            ),
        ],
    ),
    words="Qu'est-ce que l'île apprendrait au modèle ? Pourquoi s'en priver, si l'équipe compte travailler aussi sur d'autres îles ?",
)

# %% [markdown]
# ## 3. Découper, puis regarder
#
# Avec `train_test_split`, mettez de côté 30 % des oiseaux, par un tirage stratifié selon l'espèce, de graine
# `random_state=0`. Nommez les morceaux `X_app`, `X_test`, `y_app` et `y_test`. Vous ne toucherez plus au test avant l'étape 7.
#
# Avec `plt.scatter`, de Matplotlib, tracez la hauteur du bec (`bill_depth_mm`) en fonction de sa longueur
# (`bill_length_mm`) pour les oiseaux d'apprentissage, avec une couleur par espèce. Donnez un titre à la figure et
# aux axes, et terminez par `plt.show()`.

# %% tags=["answer"]
# Découpez les données, puis tracez le jeu d'apprentissage.
import matplotlib.pyplot as plt
from sklearn.model_selection import train_test_split

X_app, X_test, y_app, y_test = train_test_split(
    X, y, test_size=0.3, stratify=y, random_state=0
)

for espece, forme in zip(np.unique(y_app), "o^s", strict=True):
    nuage = X_app[np.asarray(y_app == espece)]
    plt.scatter(
        nuage["bill_length_mm"],
        nuage["bill_depth_mm"],
        marker=forme,
        label=espece,
    )
plt.title("Le bec des oiseaux d'apprentissage")
plt.xlabel("Longueur du bec (mm)")
plt.ylabel("Hauteur du bec (mm)")
plt.legend()
plt.show()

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


# %% tags=["hide-code"]
def decoupe(**changements):
    reglages = {"test_size": 0.3, "stratify": y, "random_state": 0}
    return train_test_split(X, y, **reglages | changements)


exercises.task(
    "decouper",
    exercises.variable(
        "X_test",
        X_test,
        read="np.shape(X_test)",
        wrong=[
            (
                y_app,
                "`train_test_split` renvoie les deux morceaux de `X`, puis les deux morceaux de `y`. Revoyez l'ordre des noms.",
            ),
            (
                X_app,
                "Le morceau d'apprentissage vient avant celui de test. Revoyez l'ordre des noms.",
            ),
            (
                decoupe(test_size=0.7)[1],
                "Vous avez mis 30 % des oiseaux dans l'apprentissage, et non dans le test.",
            ),
            (
                decoupe(test_size=None)[1],
                "Sans `test_size`, le test reçoit un quart des oiseaux.",
            ),
        ],
    ),
    exercises.variable(
        "X_test",
        X_test,
        read="X_test" + toutes,
        wrong=[
            (
                decoupe(stratify=None)[1],
                "Le tirage n'est pas stratifié : voyez l'argument `stratify`.",
            ),
            (
                decoupe(random_state=42)[1],
                "Ce n'est pas la graine de l'énoncé.",
            ),
        ],
    ),
    exercises.variable("X_app", X_app, read="X_app" + toutes),
    exercises.variable("y_app", y_app, read="y_app.tolist()"),
    exercises.variable("y_test", y_test, read="y_test.tolist()"),
    words="Une seule de ces deux mesures suffirait-elle ? Quelle espèce sera la plus facile à reconnaître ?",
)

# %% [markdown]
# ## 4. Un contre tous, ou un contre un ?
#
# Construisez deux pipelines, `contre_tous` et `contre_un`. Chacun applique `StandardScaler`, puis
# `OneVsRestClassifier(binaire)` ou `OneVsOneClassifier(binaire)`, du module `sklearn.multiclass`. Pour `binaire`,
# prenez une régression logistique avec la pénalité par défaut. Le solveur par défaut convient ; avec
# `solver="newton-cholesky", tol=1e-10`, vous retrouverez toutes les décimales du corrigé.
#
# Créez `plis`, un `StratifiedKFold` à cinq plis, avec `shuffle=True` et `random_state=0`. Sur ces plis, comptez les
# oiseaux d'apprentissage que chaque stratégie classe mal, dans `fautes_tous` et `fautes_un`. Servez-vous de
# `cross_val_predict` : cette fonction s'emploie comme `cross_val_score`, mais renvoie l'espèce prédite pour chaque
# oiseau par un modèle ajusté sans lui.

# %% tags=["answer"]
# Créez contre_tous, contre_un et plis, puis fautes_tous et fautes_un.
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


fautes_tous, fautes_un = fautes(contre_tous), fautes(contre_un)
print("Erreurs, un contre tous :", fautes_tous)
print("Erreurs, un contre un :", fautes_un)

# %% tags=["hide"]
nombre = fautes_tous
assert nombre == fautes_un > 1
assert not hasattr(contre_un, "predict_proba")
assert fautes(make_pipeline(StandardScaler(), binaire)) <= nombre + 1

# %% [markdown] tags=["answer"]
# Sur {{ len(y_app) }} oiseaux, les deux stratégies font chacune {{ nombre }} erreurs : ces données ne les
# départagent pas. `OneVsOneClassifier` procède par vote et n'a pas de méthode `predict_proba`. Nous gardons donc
# la stratégie « un contre tous », qui dira à l'équipe quelles fiches sont douteuses. Le softmax, qui donne lui aussi des probabilités, conviendrait également.

# %% tags=["hide-code"]
from sklearn.base import clone
from sklearn.model_selection import KFold


def strategie(nom, chaine, autre):
    peu_penalisee = clone(chaine)
    peu_penalisee[-1].estimator.C = 100
    modele = f"{nom}[-1].estimator"
    return [
        exercises.variable(
            nom,
            chaine,
            read=f"[type(e).__name__ for _, e in getattr({nom}, 'steps', [('', {nom})])]",
            wrong=[
                (
                    chaine[-1],
                    f"`{nom}` doit être un pipeline, qui commence par standardiser les variables.",
                ),
                (
                    make_pipeline(StandardScaler(), binaire),
                    f"Dans `{nom}`, la régression est seule : elle ajusterait un softmax. Enveloppez-la dans sa stratégie.",
                ),
                (autre, f"`{nom}` applique l'autre stratégie."),
            ],
        ),
        exercises.variable(
            nom,
            chaine,
            read=f"{modele}.C == 1 and getattr({modele}, 'penalty', '') is not None",
            wrong=[
                (
                    peu_penalisee,
                    f"Dans `{nom}`, gardez la pénalité par défaut : ne réglez ni `C` ni `penalty`.",
                )
            ],
        ),
    ]


def compte(nom, juste):
    return exercises.variable(
        nom,
        juste,
        wrong=[
            (len(y_app) - juste, f"`{nom}` compte les oiseaux bien classés."),
            (
                juste / len(y_app),
                f"`{nom}` est un taux d'erreur. On demande un nombre d'oiseaux.",
            ),
        ],
    )


exercises.task(
    "strategies",
    *strategie("contre_tous", contre_tous, contre_un),
    *strategie("contre_un", contre_un, contre_tous),
    exercises.variable(
        "plis",
        plis,
        read="[type(plis).__name__, plis.n_splits, plis.shuffle, plis.random_state]",
        wrong=[
            (
                KFold(5, shuffle=True, random_state=0),
                "`KFold` ne conserve pas la part de chaque espèce dans les plis.",
            ),
            (StratifiedKFold(5), "Il manque `shuffle=True` et la graine."),
            (
                StratifiedKFold(5, shuffle=True),
                "Sans graine, les plis changent à chaque appel.",
            ),
        ],
    ),
    compte("fautes_tous", fautes_tous),
    compte("fautes_un", fautes_un),
    words="Nous poursuivrons avec « un contre tous ». Vos deux nombres suffisent-ils à justifier ce choix ? Voyez-vous une autre raison de le faire ?",
)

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
# « papou contre tous » : créez la cible `papou`, vraie pour les oiseaux d'apprentissage de l'espèce `Gentoo`. Appelez
# `models.fit(mesures, papou)`, qui ajuste sans pénalité, où `mesures` ne contient que les colonnes `bill_depth_mm` et
# `body_mass_g` de `X_app`, sous leur nom.
#
# Rangez dans `diagnostic` le texte `"L'ajustement a réussi."` ou, si l'appel échoue, le message de l'erreur :
# interceptez-la avec `try` et `except ValueError as erreur`, et lisez `str(erreur)`.

# %% tags=["answer"]
# Créez papou, essayez l'ajustement sans pénalité, et créez diagnostic.
import textwrap

papou = y_app == "Gentoo"
diagnostic = "L'ajustement a réussi."
try:
    models.fit(X_app[["bill_depth_mm", "body_mass_g"]], papou)
except ValueError as erreur:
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
#
# Retenez-le : quand une classe est séparable, il faut une pénalité, et les p-valeurs ne peuvent pas servir à choisir les variables.


# %% tags=["hide-code"]
def message_de(mesures, cible):
    try:
        models.fit(mesures, cible)
    except ValueError as erreur:
        return str(erreur)
    return "L'ajustement a réussi."


paire = X_app[["bill_depth_mm", "body_mass_g"]]
exercises.task(
    "sans-penalite",
    exercises.variable(
        "papou",
        papou,
        read="np.ravel(papou)",
        wrong=[
            (
                y == "Gentoo",
                "La cible porte sur tous les oiseaux. Ne prenez que ceux d'apprentissage.",
            ),
            (
                ~papou,
                "La cible est inversée : elle doit être vraie pour les papous.",
            ),
            (
                y_app == "papou",
                "La cible est fausse partout. Écrivez le nom de l'espèce comme dans le fichier.",
            ),
        ],
    ),
    exercises.variable(
        "diagnostic",
        diagnostic,
        read=f"[mot in str(diagnostic) for mot in {['réussi', 'vraisemblance', *X.columns]}]",
        wrong=[
            (
                message_de(X_app[["bill_length_mm", "body_mass_g"]], papou),
                "Ce n'est pas ce que donne l'appel demandé. Vérifiez les deux colonnes, l'absence de pénalité, et ce que reçoit `diagnostic` dans chaque cas.",
            ),
            (
                message_de(paire, y_app),
                "Ce texte ne vient pas de l'ajustement demandé. Affichez-le, et vérifiez que la cible est bien `papou`.",
            ),
            (
                message_de(paire.to_numpy(), papou),
                "Passez un DataFrame, pour que les deux colonnes gardent leur nom.",
            ),
        ],
    ),
    words="Que vous apprend cet essai sur les papous ? Peut-on choisir les variables d'après leurs p-valeurs ?",
)

# %% [markdown] tags=["exercise"]
# Dans une autre étude, un modèle sans pénalité classe sans faute toutes les lignes d'apprentissage. Pour son unique variable, le
# logiciel affiche un coefficient énorme, une erreur type plus énorme encore et une p-valeur proche de 1. Que faut-il en conclure ?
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
# Écrivez une fonction `perte(colonnes)`, qui reçoit une liste de noms de colonnes. Elle renvoie la perte logistique de
# `contre_tous` sur ces colonnes de `X_app`, en moyenne sur les cinq `plis` (`cross_val_score`, avec
# `scoring="neg_log_loss"`). Attention au signe. Cette perte départage mieux les modèles que le nombre d'erreurs, car
# elle tient compte des probabilités.

# %% tags=["answer"]
# Écrivez perte(colonnes).
from sklearn.model_selection import cross_val_score


def perte(colonnes):
    scores = cross_val_score(
        contre_tous, X_app[colonnes], y_app, cv=plis, scoring="neg_log_loss"
    )
    return -scores.mean()


print(f"Avec toutes les variables : {perte(X.columns):.3f}")


# %% tags=["hide-code"]
def perte_si(oiseaux=X_app, cible=y_app, cv=plis, scoring="neg_log_loss"):
    return lambda colonnes: (
        -cross_val_score(
            contre_tous, oiseaux[colonnes], cible, cv=cv, scoring=scoring
        )
    )


def en_moyenne(par_pli):
    return lambda colonnes: par_pli(colonnes).mean()


exercises.task(
    "perte",
    exercises.variable(
        "perte",
        perte,
        read="perte(['bill_length_mm', 'body_mass_g'])",
        tolerance=2e-3,
        wrong=[
            (
                lambda colonnes: -perte(colonnes),
                "Une perte est positive : scikit-learn en renvoie l'opposé.",
            ),
            (
                perte_si(),
                "Vous renvoyez une perte par pli. Faites-en la moyenne.",
            ),
            (
                lambda colonnes: perte(X.columns),
                "Votre fonction ignore `colonnes`, et ajuste toujours le modèle complet.",
            ),
            (
                en_moyenne(perte_si(cv=5)),
                "Ce ne sont pas les plis de l'étape 4 : passez `cv=plis`.",
            ),
            (
                en_moyenne(perte_si(X, y)),
                "Vous employez tous les oiseaux, ceux du test compris.",
            ),
            (
                en_moyenne(perte_si(scoring=None)),
                "Sans `scoring`, `cross_val_score` mesure l'exactitude.",
            ),
            (
                lambda colonnes: None,
                "Votre fonction ne renvoie rien : il manque `return`.",
            ),
        ],
    ),
)

# %% [markdown]
# Procédez maintenant par élimination, en partant des six variables :
#
# 1. Pour chaque variable restante, calculez la perte du modèle qui s'en passe.
# 2. Retirez la variable dont l'absence donne la perte la plus basse. Notez la nouvelle liste et sa perte.
# 3. Recommencez jusqu'à ce qu'il n'en reste qu'une.
#
# Vous obtenez six listes de noms, en comptant celle de départ. Rangez-les dans la liste `listes`, de la plus longue à la plus
# courte, et leurs pertes dans la liste `pertes`, dans le même ordre.

# %% tags=["answer"]
# Retirez les variables une à une, en remplissant listes et pertes.
restantes = X.columns
listes, pertes = [list(restantes)], [perte(list(restantes))]
while len(restantes) > 1:
    perte_sans = pd.Series(
        {v: perte(list(restantes.drop(v))) for v in restantes}
    )
    sortante = perte_sans.idxmin()  # celle qui manque le moins
    print("Retrait de", sortante)
    restantes = restantes.drop(sortante)
    listes.append(list(restantes))
    pertes.append(perte_sans.min())

# %% tags=["hide-code"]
a_rebours = [X.columns]
while len(a_rebours[-1]) > 1:
    a_rebours.append(max(map(a_rebours[-1].drop, a_rebours[-1]), key=perte))

exercises.task(
    "eliminer",
    exercises.variable(
        "listes",
        listes,
        read="list(map(sorted, listes))",
        wrong=[
            (
                listes[1:],
                "Il manque la liste de départ, avec ses six variables.",
            ),
            (
                listes[:-1],
                "Vous vous arrêtez un tour trop tôt : la dernière liste n'a qu'une variable.",
            ),
            (
                listes[::-1],
                "Rangez les listes de la plus longue à la plus courte.",
            ),
            (
                [listes[-1]] * len(listes),
                "Vous avez noté six fois la même liste, que `remove` a modifiée ensuite. Notez-en une copie à chaque tour.",
            ),
            (
                a_rebours,
                "Vous retirez la variable qui manque le plus. Cherchez la perte la plus basse.",
            ),
        ],
    ),
    exercises.variable(
        "pertes",
        pertes,
        tolerance=5e-3,
        wrong=[
            (pertes[1:], "Il manque la perte de la liste de départ."),
            (
                np.negative(pertes),
                "Vos pertes sont négatives : `perte` a déjà changé le signe.",
            ),
        ],
    ),
)

# %% [markdown]
# Il reste à choisir, selon une règle fixée d'avance : parmi les listes dont la perte dépasse la meilleure de 0,01 au plus,
# prenez la plus courte. Nommez cette liste `retenues`, et affichez les six pertes.

# %% tags=["answer"]
# Appliquez la règle, et créez retenues.
limite = min(pertes) + 0.01
rang = max(k for k in range(len(listes)) if pertes[k] <= limite)
retenues = list(listes[rang])  # la dernière liste admise est la plus courte

retirees = ["aucune"]
for k in range(1, len(listes)):
    retirees += [v for v in listes[k - 1] if v not in listes[k]]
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

souple = clone(contre_tous).set_params(onevsrestclassifier__estimator__C=100)
sans_hauteur, sans_aileron = (
    -cross_val_score(
        souple,
        X_app[listes[1]].drop(columns=v),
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

# %% tags=["hide-code"]
exercises.task(
    "retenir",
    exercises.variable(
        "retenues",
        retenues,
        read="sorted(retenues)",
        wrong=[
            (
                listes[np.argmin(pertes)],
                "Cette liste a la meilleure perte, mais la règle accepte d'en céder un peu pour une liste plus courte.",
            ),
            (
                listes[0],
                "Parmi les listes admises, vous avez pris la plus longue.",
            ),
            (
                listes[rang + 1],
                "La perte de cette liste dépasse la limite. Comparez chaque perte à la meilleure de toutes.",
            ),
            (
                retirees[1 : rang + 1],
                "Ce sont les variables retirées. On demande celles qui restent.",
            ),
        ],
    ),
    exercises.variable(
        "retenues",
        retenues,
        read="isinstance(retenues, tuple | set)",
        wrong=[
            (
                set(retenues),
                "Ce sont les bonnes variables. Faites-en une liste, pour pouvoir écrire `X_app[retenues]`.",
            ),
        ],
    ),
    words="Quelles variables partent les premières, et pourquoi, à votre avis ? L'une de celles qui restent vous surprend-elle ?",
)

# %% [markdown]
# !!! warning "Erreur fréquente"
#     Choisir les variables sur toutes les lignes, ou annoncer comme résultat la perte qui a servi à les choisir. À
#     force de comparer des listes, on en trouve une que le hasard favorise. Seul le jeu de test, resté à l'écart,
#     mesure le modèle sans cet avantage.
#
# ## 7. Évaluer sur le test
#
# Ajustez `contre_tous` sur les colonnes `retenues` de tout le jeu d'apprentissage. Rangez dans `prediction` les
# espèces prédites pour le test, et dans `matrice` la matrice de confusion, en nombres d'oiseaux : la vérité en lignes,
# les espèces dans l'ordre alphabétique.
#
# Déduisez-en `exactitude`, puis `rappels` et `precisions`, qui ont une valeur par espèce, dans le même ordre : chacune
# est prise à son tour comme classe positive. Donnez des proportions entre 0 et 1, sans les arrondir. `np.diag` extrait la
# diagonale d'une matrice.

# %% tags=["answer"]
# Créez prediction et matrice, puis exactitude, rappels et precisions.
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


# %% tags=["hide-code"]
def par_espece(valeurs):
    return pd.Series(valeurs, index=especes)


exercises.task(
    "evaluer",
    exercises.variable(
        "prediction",
        prediction,
        read="''.join(str(espece)[0] for espece in prediction)",
        wrong=[
            (
                contre_tous.predict(X_app[retenues]),
                "Vous prédisez les oiseaux d'apprentissage, et non ceux du test.",
            ),
            (
                y_test,
                "Ce n'est pas ce que prédit `contre_tous`, ajusté sur le seul jeu d'apprentissage.",
            ),
            (
                contre_tous.predict_proba(X_test[retenues]),
                "Ce sont des probabilités. On demande une espèce par oiseau.",
            ),
        ],
    ),
    exercises.variable(
        "matrice",
        pd.DataFrame(matrice, especes, especes),
        wrong=[
            (
                matrice.T,
                "La matrice est transposée : la vérité va en lignes, et se passe en premier.",
            ),
            (
                confusion_matrix(y_test, prediction, normalize="true"),
                "Gardez des nombres d'oiseaux, sans `normalize`.",
            ),
        ],
    ),
    exercises.variable(
        "exactitude",
        exactitude,
        wrong=[
            (1 - exactitude, "C'est le taux d'erreur."),
            (
                100 * exactitude,
                "Divisez par le nombre d'oiseaux du test, sans passer en pourcentage.",
            ),
            (
                rappels.mean(),
                "C'est la moyenne des rappels. L'exactitude donne le même poids à chaque oiseau.",
            ),
        ],
    ),
    exercises.variable(
        "rappels",
        par_espece(rappels),
        wrong=[
            (
                precisions,
                "`rappels` contient les précisions. Un rappel se rapporte aux oiseaux qui sont réellement de l'espèce.",
            ),
            (
                justes / matrice.sum(),
                "Vous divisez par tous les oiseaux du test, et non par ceux de l'espèce.",
            ),
            (
                rappels.mean(),
                "Il faut un rappel par espèce, et non leur moyenne : voyez `average=None`.",
            ),
        ],
    ),
    exercises.variable(
        "precisions",
        par_espece(precisions),
        wrong=[
            (
                rappels,
                "`precisions` contient les rappels. Une précision se rapporte aux oiseaux attribués à l'espèce.",
            ),
            (
                precisions.mean(),
                "Il faut une précision par espèce, et non leur moyenne : voyez `average=None`.",
            ),
        ],
    ),
    words="Quelles espèces le modèle confond-il ? Que montrent les rappels et les précisions, que l'exactitude ne montrait pas ?",
)

# %% [markdown]
# ## 8. Regarder les probabilités
#
# Rangez les probabilités que ce modèle donne au test dans un DataFrame `probas` : une ligne par oiseau, dans l'ordre de
# `X_test`, et une colonne par espèce, nommée comme dans le fichier. Pour chacune des trois colonnes, tracez avec Matplotlib
# l'histogramme de cette probabilité, avec une couleur par espèce réelle.

# %% tags=["answer"]
# Créez probas, puis tracez la probabilité de chaque espèce.
import matplotlib.pyplot as plt

contre_tous.fit(X_app[retenues], y_app)
especes = list(contre_tous.classes_)
probas = pd.DataFrame(
    contre_tous.predict_proba(X_test[retenues]),
    columns=especes,
    index=X_test.index,
)

figure, axes = plt.subplots(3, figsize=(6, 7), layout="constrained")
for espece, ax in zip(especes, axes, strict=True):
    p = probas[espece].to_numpy()
    groupes = [p[y_test == reelle] for reelle in especes]
    ax.hist(groupes, bins=20, range=(0, 1), stacked=True, label=especes)
    ax.set(xlabel=f"Probabilité de l'espèce {espece}", ylabel="Oiseaux")
axes[0].set_title("Les probabilités annoncées sur le test")
axes[0].legend(title="Espèce réelle")
plt.show()

# %% [markdown] tags=["answer"]
# Voici les mêmes probabilités, oiseau par oiseau.

# %% tags=["hide-code", "answer"]
from logitlab.figures import identification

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


# %% tags=["hide-code"]
def tableau(valeurs, colonnes=especes):
    return pd.DataFrame(valeurs, columns=colonnes)


exercises.task(
    "probabilites",
    exercises.variable(
        "probas",
        probas,
        read="sorted(probas.columns)",
        wrong=[
            (
                tableau(probas.to_numpy(), None),
                "Nommez les colonnes : `classes_` donne les espèces dans le bon ordre.",
            ),
        ],
    ),
    # Ajouter 1 rend la tolérance absolue : les petites probabilités varient d'un solveur à l'autre.
    exercises.variable(
        "probas",
        probas,
        read=f"1 + probas[{list(map(str, especes))}]",
        tolerance=3e-3,
        wrong=[
            (
                tableau(probas.to_numpy(), y.unique()),
                "Les noms ne sont pas sur les bonnes colonnes. `predict_proba` suit l'ordre de `classes_`.",
            ),
            (
                tableau(contre_tous.predict_proba(X_app[retenues])),
                "Ce sont les probabilités des oiseaux d'apprentissage.",
            ),
            (
                tableau(contre_tous.decision_function(X_test[retenues])),
                "Ce sont les scores, et non les probabilités.",
            ),
            (
                tableau(
                    clone(contre_tous).fit(X_app, y_app).predict_proba(X_test)
                ),
                "Ce modèle emploie les six variables. Ajustez-le sur `retenues`.",
            ),
        ],
    ),
    words="Quelle espèce le modèle distingue-t-il le plus nettement ? Entre lesquelles hésite-t-il ?",
)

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
# Créez `erreurs` et `confiance`, qui ont une valeur par oiseau du test, dans l'ordre de `X_test`. `erreurs` vaut `True` si
# l'oiseau est mal classé ; `confiance` est la probabilité que le modèle donne à l'espèce qu'il prédit.
#
# Affichez les mesures et les probabilités des oiseaux mal classés. Comparez la longueur de leur bec à la moyenne de chaque
# espèce, calculée sur les oiseaux d'apprentissage de même sexe. Refaites enfin le nuage de l'étape 3 avec les oiseaux du
# test, en y marquant les erreurs.

# %% tags=["answer"]
# Créez erreurs et confiance, puis affichez et situez les oiseaux mal classés.
import matplotlib.pyplot as plt

erreurs = np.asarray(prediction) != np.asarray(y_test)
confiance = probas.max(axis=1)
fiches = X_test[retenues].join(probas.set_axis(X_test.index))[erreurs]
display(fiches.round(2).T)

femelles = np.asarray(X_app["sex_male"] == 0)
becs = (
    X_app[femelles]
    .groupby(np.asarray(y_app)[femelles])["bill_length_mm"]
    .mean()
)
print("Longueur du bec des femelles")
print(becs.round(1).to_string(header=False))

for espece, forme in zip(np.unique(y_test), "o^s", strict=True):
    nuage = X_test[np.asarray(y_test == espece)]
    plt.scatter(
        nuage["bill_length_mm"],
        nuage["bill_depth_mm"],
        marker=forme,
        label=espece,
    )
plt.scatter(
    fiches["bill_length_mm"],
    fiches["bill_depth_mm"],
    s=200,
    facecolors="none",
    edgecolors="black",
    label="Erreur",
)
plt.title("Les oiseaux mal classés du test")
plt.xlabel("Longueur du bec (mm)")
plt.ylabel("Hauteur du bec (mm)")
plt.legend()
plt.show()

# %% tags=["hide"]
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

# %% tags=["hide-code"]
exercises.task(
    "mal-classes",
    exercises.variable(
        "erreurs",
        erreurs,
        read="[len(erreurs), np.flatnonzero(erreurs)]",
        wrong=[
            (~erreurs, "Vous désignez les oiseaux bien classés."),
            (
                np.flatnonzero(erreurs),
                "Vous ne gardez que les oiseaux mal classés. Il faut un booléen pour chaque oiseau du test.",
            ),
        ],
    ),
    exercises.variable(
        "confiance",
        confiance,
        tolerance=5e-3,
        wrong=[
            (
                probas.max(),
                "Vous prenez le maximum de chaque colonne. Il en faut un par oiseau.",
            ),
            (
                confiance[erreurs],
                "Gardez une valeur pour chaque oiseau du test, même bien classé.",
            ),
            (
                probas.idxmax(axis=1),
                "C'est l'espèce prédite. On demande sa probabilité.",
            ),
        ],
    ),
    words="Ces oiseaux ont-ils un point commun ? Le modèle était-il sûr de lui ?",
)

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


def tirage(hasard):
    oiseaux, classes = hasard.integers(2, 9), hasard.integers(2, 6)
    dixiemes = [
        hasard.multinomial(10, p)
        for p in hasard.dirichlet(np.ones(classes), oiseaux)
    ]
    return np.array(dixiemes) / 10, hasard.integers(4, 10) / 10


exemple = np.array(
    [[0.9, 0.1, 0], [0.5, 0.4, 0.1], [0.1, 0.1, 0.8], [0.3, 0.7, 0]]
)
exercises.code(
    "a-verifier",
    a_verifier,
    inputs=[(exemple, 0.6), (exemple, 0.8)],
    draw=tirage,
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
# ## 10. Juger le modèle
#
# Calculez `naif`, l'exactitude sur le test d'une règle qui répond toujours l'espèce la plus fréquente du jeu
# d'apprentissage. Donnez ensuite deux intervalles de confiance à 95 % : `ensemble` pour l'exactitude du modèle, et
# `fragile` pour son plus faible rappel. Chacun est le couple de bornes que renvoie
# `binomtest(succes, essais).proportion_ci()` (module `scipy.stats`), où `essais` est le nombre
# d'oiseaux concernés et `succes` le nombre de ceux qui sont bien classés. Cet intervalle, tiré de la loi binomiale,
# reste valable sur un petit effectif.

# %% tags=["answer"]
# Créez naif, ensemble et fragile.
from scipy.stats import binomtest
from sklearn.metrics import confusion_matrix

naif = (y_test == y_app.mode()[0]).mean()
print(f"Règle naïve : {naif:.2f}")

especes = np.unique(y_test)
matrice = confusion_matrix(y_test, prediction)
justes = np.diag(matrice)
k = (justes / matrice.sum(axis=1)).argmin()
ensemble = binomtest(justes.sum(), matrice.sum()).proportion_ci()
fragile = binomtest(justes[k], matrice[k].sum()).proportion_ci()
print(f"Exactitude : {ensemble.low:.3f} à {ensemble.high:.3f}")
print(f"Rappel {especes[k]} : {fragile.low:.3f} à {fragile.high:.3f}")

# %% tags=["hide"]
assert especes[k] == "Chinstrap" and ensemble.low > 2 * naif
assert fragile.high - fragile.low > 0.25


# %% tags=["hide-code"]
def intervalle(succes, essais, **reglages):
    return binomtest(succes, essais).proportion_ci(**reglages)


exercises.task(
    "intervalles",
    exercises.variable(
        "naif",
        naif,
        wrong=[
            (
                (y_app == y_app.mode()[0]).mean(),
                "C'est l'exactitude de la règle sur le jeu d'apprentissage. Mesurez-la sur le test.",
            ),
            (
                1 / len(especes),
                "C'est ce que donnerait une espèce tirée au hasard. La règle répond toujours la plus fréquente.",
            ),
            (1 - naif, "C'est le taux d'erreur de la règle."),
        ],
    ),
    exercises.variable(
        "ensemble",
        ensemble,
        wrong=[
            (
                intervalle(erreurs.sum(), len(y_test)),
                "C'est l'intervalle du taux d'erreur : `succes` compte les oiseaux bien classés.",
            ),
            (
                intervalle(justes.sum(), len(y_test), method="wilson"),
                "C'est l'intervalle de Wilson. Gardez la méthode par défaut.",
            ),
        ],
    ),
    exercises.variable(
        "fragile",
        fragile,
        wrong=[
            (
                intervalle(justes[k], len(y_test)),
                "Pour un rappel, `essais` ne compte que les oiseaux de l'espèce.",
            ),
            (
                intervalle(justes[k], matrice[:, k].sum()),
                "Vous avez pris le total d'une colonne, comme pour une précision.",
            ),
            (
                intervalle(justes[0], matrice[0].sum()),
                "Cette espèce n'est pas celle dont le rappel est le plus faible.",
            ),
        ],
    ),
)

# %% [markdown]
# Reste à savoir si l'on pouvait faire mieux. Essayez un rival, sans toucher au test : après la standardisation, une simple
# `LogisticRegression(C=10)`, c'est-à-dire un softmax moins pénalisé. Rangez dans `perte_softmax` sa perte logistique
# moyenne sur les mêmes `plis`, avec les colonnes `retenues`, et comparez-la à celle de `contre_tous`.

# %% tags=["answer"]
# Créez perte_softmax.
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

softmax = LogisticRegression(C=10, solver="newton-cholesky", tol=1e-10)
rival = make_pipeline(StandardScaler(), softmax)
perte_softmax = -cross_val_score(
    rival, X_app[retenues], y_app, cv=plis, scoring="neg_log_loss"
).mean()
print(f"Un contre tous : {perte(retenues):.3f}")
print(f"Softmax, C=10 : {perte_softmax:.3f}")


# %% tags=["hide"]
def perte_de(*etapes, colonnes=retenues):
    chaine = make_pipeline(StandardScaler(), *etapes)
    return -cross_val_score(
        chaine, X_app[colonnes], y_app, cv=plis, scoring="neg_log_loss"
    ).mean()


perte_par_defaut = perte_de(binaire)
assert 3 * perte_softmax < pertes[rang]
assert perte_softmax + 0.01 < perte_par_defaut < pertes[rang] - 0.01

# %% [markdown] tags=["answer"]
# La perte tombe de {{ pertes[rang]:.3f }} à {{ perte_softmax:.3f }}. Les deux changements y contribuent : avec la pénalité par
# défaut, le softmax obtiendrait {{ perte_par_defaut:.3f }}.

# %% tags=["hide-code"]
exercises.task(
    "rival",
    exercises.variable(
        "perte_softmax",
        perte_softmax,
        tolerance=0.03,
        wrong=[
            (
                -perte_softmax,
                "Une perte est positive : scikit-learn en renvoie l'opposé.",
            ),
            (
                perte_par_defaut,
                "Ce softmax a gardé la pénalité par défaut. Réglez `C`.",
            ),
            (
                perte_de(OneVsRestClassifier(softmax)),
                "C'est encore « un contre tous ». Seule, `LogisticRegression` ajuste un softmax.",
            ),
            (
                perte_de(softmax, colonnes=X.columns),
                "Ce modèle emploie les six variables. Ne gardez que `retenues`.",
            ),
            (
                pertes[rang],
                "C'est la perte de `contre_tous`, le modèle qu'emploie votre fonction `perte`.",
            ),
        ],
    ),
)

# %% [markdown]
# ## 11. Conclure
#
# Répondez à l'équipe en quelques phrases, chiffres à l'appui.

# %% [markdown] tags=["answer"]
# Le modèle reconnaît bien les espèces, et l'équipe peut s'en servir pour ses fiches, à condition que le sexe y figure. Avec les deux mesures du bec, la masse et
# le sexe, il classe correctement {{ exactitude:.0% }} des oiseaux du test, qu'il n'avait jamais vus, contre {{ naif:.0% }} pour la règle naïve. Le test est petit, mais l'intervalle de confiance place
# son exactitude entre {{ ensemble.low:.1% }} et {{ ensemble.high:.1% }}.
#
# Ses probabilités sont moins bonnes que ses décisions. Trop prudentes, elles lui valent une perte de {{ pertes[rang]:.3f }} en
# validation croisée, contre {{ perte_softmax:.3f }} pour un softmax moins pénalisé. Si l'équipe compte s'y fier, mieux vaut lui
# livrer ce dernier, après avoir réglé `C` par validation croisée.
#
# Il faut faire deux autres réserves. Le rappel des manchots à jugulaire, mesuré sur {{ matrice[k].sum() }} oiseaux, est mal connu : son
# intervalle descend jusqu'à {{ fragile.low:.0% }}. Et le test vient des mêmes îles et des mêmes années que le jeu
# d'apprentissage. Il ne dit rien des poussins ni des colonies lointaines : avant d'employer le modèle ailleurs, il
# faudra l'y mesurer.

# %% tags=["hide-code"]
exercises.task(
    "conclure",
    words="Est-ce un bon modèle ? Que peut-on promettre à l'équipe, avec quelles mesures et sur quels oiseaux ? Que faudrait-il améliorer ?",
)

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
# - Le nombre d'erreurs ne juge que les décisions. Pour juger les probabilités, regardez la perte logistique.
# - Jugez un modèle classe par classe, face à une règle naïve, et avec une marge d'erreur. Puis regardez les cas où il se
#   trompe.
