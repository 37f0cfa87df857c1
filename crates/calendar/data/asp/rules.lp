% The league's rules. Each rule is one or more constraints C, of the RobinX types where they fit.
%
% Given for each:  of(C,Rule), its type, and as the type needs: subject(C,T), opponent(C,T),
%                  listed(C,Host,Guest), during(C,R), side(C,home or away), least(C,N), most(C,N).
% Given for rules: hard(Rule) or wish(Rule,Weight).

% Most types count something for each of their keys, and bound that count.
% key(C,Key): there is a count.   tally(C,Key,Item): Item adds one to it.

% CA1: a team's home or away games in some rounds.
key(C,T) :- ca1(C), subject(C,T).
tally(C,T,R) :- ca1(C), subject(C,T), during(C,R), side(C,V), at(V,T,R).

% CA2: a team's games against some opponents in some rounds.
faces(C,T,R) :- subject(C,T), opponent(C,U), during(C,R), side(C,home), game(T,U,R), by_opponent(C).
faces(C,T,R) :- subject(C,T), opponent(C,U), during(C,R), side(C,away), game(U,T,R), by_opponent(C).
faces(C,T,R) :- subject(C,T), during(C,R), side(C,V), at(V,T,R), any_opponent(C).
key(C,T) :- ca2(C), subject(C,T).
tally(C,T,R) :- ca2(C), faces(C,T,R).

% CA3: the same, in every stretch of Length rounds.
key(C,(T,S)) :- ca3(C,Length), subject(C,T), round(S), round(S+Length-1).
tally(C,(T,S),R) :- ca3(C,Length), key(C,(T,S)), R = S..S+Length-1, faces(C,T,R).

% CA4 for hosts: how many of some teams are at home in each round. This is a shared ground.
key(C,R) :- hosts(C), during(C,R).
tally(C,R,T) :- hosts(C), subject(C,T), during(C,R), home(T,R).

% GA1, and any other CA4: listed games in some rounds, all together or round by round.
key(C,all) :- ga1(C).
tally(C,all,(H,A,R)) :- ga1(C), listed(C,H,A), during(C,R), game(H,A,R).
key(C,R) :- ca4(C), during(C,R).
tally(C,R,H) :- ca4(C), listed(C,H,A), during(C,R), game(H,A,R).

% BR1: a team's breaks in some rounds.   BR2: the breaks of some teams together.
key(C,T) :- br1(C), subject(C,T).
tally(C,T,R) :- br1(C), subject(C,T), during(C,R), side(C,V), break(V,T,R).
key(C,all) :- br2(C).
tally(C,all,(T,R)) :- br2(C), subject(C,T), during(C,R), break(T,R).

% SE1: a pair meets at most once in any Gap+1 rounds. It meets twice in as many such stretches as
% its gap is too short.
stretch(C,S,S+Gap) :- se1(C,Gap), legs(2), half(L), S = 1-Gap..2*L, not phased.
stretch(C,S,S+Gap) :- se1(C,Gap), legs(2), half(L), S = L+1-Gap..L, phased.
key(C,(A,B,S)) :- stretch(C,S,_), pair(A,B), subject(C,A), subject(C,B).
tally(C,(A,B,S),R) :- stretch(C,S,E), key(C,(A,B,S)), R = S..E, meet(A,B,R).

% fault(C,Key,N): the count is N or more beyond its bounds. A hard rule needs only N = 1.
step(C,1) :- of(C,_).
step(C,2..N) :- of(C,Rule), wish(Rule,_), worst(C,N).
fault(C,Key,N) :- key(C,Key), step(C,N), most(C,M), M+N { tally(C,Key,_) }.
fault(C,Key,N) :- key(C,Key), step(C,N), least(C,L), N <= L, { tally(C,Key,_) } L-N.

% Implied: teams that fill their ground over the season must fill it in every round.
least(C,M) :- hosts(C), of(C,Rule), hard(Rule), most(C,M), legs(2), not odd,
              2*M = #count { T : subject(C,T) }, during(C,R) : round(R).

% FA2: at no time has one team had many more home games than another.
hosted(T,0,0) :- fa2(C,_), subject(C,T).
hosted(T,R,K) :- hosted(T,R-1,K), round(R).
hosted(T,R,K+1) :- hosted(T,R-1,K), home(T,R), teams(N), K < N.
% A hard rule compares each team with the leader alone. A wish has a cost for each pair.
most_hosted(C,R,K) :- fa2(C,_), of(C,Rule), hard(Rule), subject(C,T), during(C,R), hosted(T,R,K).
fault(C,T,1) :- fa2(C,M), most_hosted(C,R,K), K > M, subject(C,T), not hosted(T,R,K-M).
ahead(C,A,B,N) :- fa2(C,M), of(C,Rule), wish(Rule,_), step(C,N), subject(C,A), subject(C,B), A != B,
                  during(C,R), hosted(A,R,K), K >= M+N, not hosted(B,R,K-M-N+1).
fault(C,(A,B),N) :- ahead(C,A,B,N), A < B.
fault(C,(A,B),N) :- ahead(C,B,A,N), A < B.

% CA3 over games: no more than Longest games running at one venue, rests aside.
streak(V,T,R,1) :- last(V,T,R), run(_,_).
streak(V,T,R,K+1) :- at(V,T,R), streak(V,T,R-1,K), run(_,Longest), K < Longest.
streak(V,T,R,K) :- rest(T,R), streak(V,T,R-1,K).
fault(C,(T,R),1) :- run(C,Longest), subject(C,T), at(V,T,R), streak(V,T,R-1,Longest).

% The second half does, or in no round does, repeat the first with hosts swapped.
fault(C,(H,A,R),1) :- mirrored(C), game(H,A,R), half(L), R <= L, not game(A,H,R+L).
differs(R) :- unmirrored(_), game(H,A,R), half(L), R <= L, not game(A,H,R+L).
fault(C,R,1) :- unmirrored(C), in_leg(R,1), not differs(R).

% Hard rules hold. To find which of them conflict, those in doubt may be waived.
{ waived(Rule) } :- doubted(Rule).
:- fault(C,_,_), of(C,Rule), hard(Rule), not waived(Rule).

#defined of/2.       #defined hard/1.      #defined wish/2.     #defined doubted/1.
#defined subject/2.  #defined opponent/2.  #defined listed/3.   #defined during/2.
#defined side/2.     #defined most/2.      #defined worst/2.    #defined hosts/1.
#defined ca1/1.      #defined ca2/1.       #defined ca3/2.      #defined ca4/1.
#defined ga1/1.      #defined br1/1.       #defined br2/1.      #defined fa2/2.
#defined se1/2.      #defined run/2.       #defined mirrored/1. #defined unmirrored/1.
#defined by_opponent/1.  #defined any_opponent/1.
