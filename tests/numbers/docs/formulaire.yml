# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.
format: 2
shown:
- value: niveau:.0%
  shows: 95 %
- value: q:.2f
  shows: 1,96
