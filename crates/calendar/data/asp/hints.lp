% A schedule that is nearly right: try its choices first. This rules nothing out.

#heuristic game(H,A,R) : hint(H,A,R). [1,sign]
#heuristic home(H,R) : hint(H,_,R). [1,true]
#heuristic away(A,R) : hint(_,A,R). [1,true]
