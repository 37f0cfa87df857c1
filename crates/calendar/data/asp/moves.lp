% Rescheduling: before all else, move as few of the published games as possible.

#minimize { 1@2,H,A,R : published(H,A,R), not game(H,A,R) }.
#minimize { 0@2 }.

#defined published/3.
