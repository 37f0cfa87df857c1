% Exchanging two teams that no rule tells apart, alike(A,B), changes nothing. So a proof need only
% look at seasons in which A is at home the first time that exactly one of the two is. The order
% can be switched off, since a schedule that is being improved need not keep to it.

{ ordered }.

level(A,B,0) :- alike(A,B).
level(A,B,R) :- level(A,B,R-1), home(A,R), home(B,R).
level(A,B,R) :- level(A,B,R-1), round(R), not home(A,R), not home(B,R).
:- ordered, level(A,B,R-1), not home(A,R), home(B,R).

#defined alike/2.
