"""Reading, reshaping and showing data frames."""

import io
from pathlib import Path

import numpy as np
import pandas as pd

frame = pd.read_csv(io.StringIO("y,x,g\nYes,1.5,a\nNo,2,b\nNo,,a\nYes,4,b\n"))
frame = frame.assign(z=np.arange(4), c=frame["g"].astype("category"))
for shown in (
    frame.describe(include="all"),
    frame.dropna().sample(2, random_state=0).sort_values("x").round(2),
    frame.groupby("g")["x"].agg(["mean", "size"]),
    frame.groupby(pd.cut(frame["z"], 2), observed=True)[["x"]].mean(),
    frame.groupby(pd.qcut(frame["z"], 2), observed=True)[["x"]].mean(),
    frame.pivot_table(index="y", columns="g", values="x"),
    frame.melt(id_vars="y").merge(frame, on="y").drop_duplicates(),
    frame.query("z > 1")[["x", "z"]].corr(),
    frame["g"].str.split().str[0].replace({"a": "b"}).map({"b": 1}).value_counts().to_frame(),
    pd.crosstab(frame["y"], frame["g"], margins=True),
    pd.concat([pd.get_dummies(frame, drop_first=True), frame], axis=1),
):
    repr(shown), shown._repr_html_(), shown.to_csv(), shown.to_dict()
repr(frame.dtypes), repr(frame["c"])
frame.info(buf=io.StringIO())

# pandas draws with Matplotlib, which is not here yet: opening its modules for that is enough.
for module in Path(pd.__file__).parent.glob("plotting/_matplotlib/*.py*"):
    module.open("rb").close()
