% A round robin, first part: who is at home, who is away and who rests in each round. What follows
% from the format is spelt out, because a solver is slow to find it out by itself.
%
% Given:   teams(N), legs(1 or 2), half(L) rounds a leg, and perhaps phased.
% Chosen:  home(T,R), away(T,R), rest(T,R).

% Each round has as many hosts as games, and one team rests if their number is odd.
1 { home(T,R); away(T,R); rest(T,R) : odd } 1 :- team(T), round(R).
:- round(R), teams(N), not N/2 { home(T,R) : team(T) } N/2.
:- round(R), teams(N), not N/2 { away(T,R) : team(T) } N/2.
:- team(T), legs(2), teams(N), not N-1 { home(T,R) : round(R) } N-1.
:- team(T), odd, legs(K), not K { rest(T,R) : round(R) } K.
