# Exact facts about random boards, by wall density.
TITLE = 'Do walls tame the search?'
x_label(kind) = 'wall density'
y_label(kind) = kind eq 'share' ? 'share of boards drawn' : 'factor on median nodes per step of N'
load 'panels.gp'
