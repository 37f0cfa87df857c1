% What to minimise: the wishes not met, and the breaks.

#minimize { W@1,C,Key,N : fault(C,Key,N), of(C,Rule), wish(Rule,W) }.
#minimize { W@1,T,R : break(T,R), break_weight(W) }.
#minimize { 0@1 }.
