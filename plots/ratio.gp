# Paired ratios to the baseline, which show the gaps that log-log time hides.
TITLE = 'How does each solver compare with the baseline?'
x_label(kind) = kind eq 'enumerating' ? 'board size N' : 'board size N (log scale)'
y_label(kind) = 'time ÷ baseline time (log scale)'
load 'panels.gp'
