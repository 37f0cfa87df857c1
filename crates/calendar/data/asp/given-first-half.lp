% Stage 3: patterns are given for the first half only, through given-patterns.lp. The second half is open,
% but is shaped like a half with the fewest breaks: one a team at most, in pairs.

second_half(R) :- in_leg(R,2), in_leg(R-1,2).
:- team(T), 2 { break(T,R) : second_half(R) }.
:- second_half(R), side(V), 2 { break(V,T,R) : team(T) }.
:- second_half(R), break(home,_,R), not break(away,_,R).
:- second_half(R), break(away,_,R), not break(home,_,R).

side(home;away).
