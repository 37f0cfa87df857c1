% Implied: two teams with the same venues in every round of a leg could not meet in it. So in each
% leg, one team at most starts at home and has no break, and one at most starts away and has none.

broken(T,K) :- break(T,R), in_leg(R,K), in_leg(R-1,K).
whole_leg(K) :- leg(K), legs(1).
whole_leg(K) :- leg(K), phased.
:- whole_leg(K), not odd, teams(N), { broken(T,K) : team(T) } N-3.
