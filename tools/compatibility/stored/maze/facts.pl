% Positions are pos(Row, Column), from 1 at the north-west corner.
num_righe(6).
num_colonne(8).
iniziale(pos(3,2)).
finale(pos(1,8)).
finale(pos(6,6)).
occupata(pos(1,5)). occupata(pos(2,5)). occupata(pos(3,5)). occupata(pos(4,5)).
occupata(pos(4,2)). occupata(pos(4,3)). occupata(pos(4,4)).
occupata(pos(6,5)). occupata(pos(2,7)). occupata(pos(2,8)).
