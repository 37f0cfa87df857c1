% Any league: divisions, any number of legs, byes, days and times. Its names begin with __ to leave all others to the user.
%
% Given:  __team(T,Calendar,Games); __pair(A,B,Least,Most) for A < B that may meet; __offer(Host,Slot);
%         __slot(Slot,Calendar,Turn), where a turn is a round or, by date, a starting time; __turns(Calendar,N);
%         __round(Slot,R); __span(Slot,Start,End,Day) in minutes; __during(Slot,Instant) where rounds may overlap.
% Chosen: __play(Host,Guest,Slot), and __duty(Host,Slot,Team).

__may(A,B) :- __pair(A,B,_,_).
__may(B,A) :- __pair(A,B,_,_).
{ __play(H,A,S) } :- __may(H,A), __offer(H,S).

__turn(T,1..N) :- __team(T,K,_), __turns(K,N).
__at(H,home,S) :- __play(H,_,S).
__at(A,away,S) :- __play(_,A,S).
__in(T,S) :- __at(T,_,S).
__on(T,V,U) :- __at(T,V,S), __slot(S,_,U).
__busy(T,U) :- __on(T,_,U).
__hosts(H,A,U) :- __play(H,A,S), __slot(S,_,U).
__meet(A,B,U) :- __hosts(A,B,U), A < B.
__meet(A,B,U) :- __hosts(B,A,U), A < B.

% A team has its number of games, one a turn and one at a time.
:- __turn(T,U), 2 { __play(T,A,S) : __may(T,A), __offer(T,S), __slot(S,_,U); __play(H,T,S) : __may(T,H), __offer(H,S), __slot(S,_,U) }.
:- __team(T,_,Games), not Games { __busy(T,U) : __turn(T,U) } Games.
__instant(K,I) :- __during(S,I), __slot(S,K,_).
:- __team(T,K,_), __instant(K,I), 2 { __in(T,S) : __during(S,I) }.

% A relaxation chooses venues alone. Given: __without_opponents(T,Half), the games that it is sure to have at each.
{ __at(T,home,S) : __offer(T,S), __slot(S,_,U); __at(T,away,S) : __slot(S,K,U) } 1 :- __without_opponents(T,_), __team(T,K,_), __turn(T,U).
:- __without_opponents(T,Half), V = (home;away), { __on(T,V,U) : __turn(T,U) } Half-1.

% Implied: a turn has as many hosts as guests.
:- __turns(K,N), U = 1..N, not 0 #sum { 1,T : __on(T,home,U), __team(T,K,_); -1,T : __on(T,away,U), __team(T,K,_) } 0.

% A pair meets as often as it should, shares its hosting evenly unless __hosting(Host,Guest,Least,Most) says otherwise,
% and meets once in each leg that has fixed rounds.
:- __pair(A,B,Least,Most), not Least { __meet(A,B,U) : __turn(A,U) } Most.
:- __pair(A,B,Least,Most), not __hosting(A,B,_,_), not Least/2 { __hosts(A,B,U) : __turn(A,U) } (Most+1)/2.
:- __pair(A,B,Least,Most), not __hosting(A,B,_,_), not Least/2 { __hosts(B,A,U) : __turn(A,U) } (Most+1)/2.
:- __hosting(H,A,Least,Most), not Least { __hosts(H,A,U) : __turn(H,U) } Most.
:- __pair(A,B,Least,Most), not __hosting(A,B,_,_), Least < Most, not -1 #sum { 1,U : __hosts(A,B,U); -1,U : __hosts(B,A,U) } 1.
:- __leg_length(A,B,L), __pair(A,B,Legs,_), K = 0..Legs-1, not 1 { __meet(A,B,U) : U = K*L+1..K*L+L } 1.

% Terms. __fault(Term,Key,N) says that the deviation of one of a term's parts is N or more, and __amount(Term,Key,N) that it is N.
% Given: __hard(Term,Rule) or __soft(Term,Weight,Level), __subject(Term,T), and __worst(Term,N), the largest N that matters.

% Counts. Given: __bounds(Counter,Term,Least,Most,Worst), __member(Counter,T,Venue,Slot,Opponents), __against(Opponents,T).
__tally(C,T,S) :- __member(C,T,V,S,anyone), __at(T,V,S).
__tally(C,T,S) :- __member(C,T,home,S,O), __against(O,A), __play(T,A,S).
__tally(C,T,S) :- __member(C,T,away,S,O), __against(O,H), __play(H,T,S).
__fault(X,C,N) :- __bounds(C,X,_,Most,Worst), N = 1..Worst, Most+N { __tally(C,T,S) : __member(C,T,_,S,_) }.
__fault(X,C,N) :- __bounds(C,X,Least,_,Worst), N = 1..Worst, N <= Least, { __tally(C,T,S) : __member(C,T,_,S,_) } Least-N.

% Given: __conditional(Term,Premise,Consequence,Wanted), of two counters.
__fault(X,all,1) :- __conditional(X,P,Q,1), __tally(P,_,_), not __tally(Q,_,_).
__fault(X,all,1) :- __conditional(X,P,Q,0), __tally(P,_,_), __tally(Q,_,_).

% Windows of games. __played(T,U,K): K games in the first U turns. __hit(Term,T,K): the term counts the Kth.
__played(T,0,0) :- __window(X,_,_,_), __subject(X,T).
__played(T,U,K) :- __played(T,U-1,K), __turn(T,U), not __busy(T,U).
__played(T,U,K+1) :- __played(T,U-1,K), __busy(T,U), __team(T,_,Games), K < Games.
__heeds(T) :- __window(X,_,_,_), __subject(X,T).
__heeds(T) :- __carry_over(X,T,T,_).
__faces(T,A,U) :- __heeds(T), __hosts(T,A,U).
__faces(T,H,U) :- __heeds(T), __hosts(H,T,U).
__hit(X,T,K) :- __window_against(X,anyone), __subject(X,T), __side(X,V), __on(T,V,U), __played(T,U,K).
__hit(X,T,K) :- __window_against(X,O), __subject(X,T), __side(X,V), __on(T,V,U), __faces(T,O,U), __played(T,U,K).
__from(X,T,K) :- __window(X,L,_,_), __subject(X,T), __team(T,_,Games), K = 1..Games-L+1.
__fault(X,(T,K),N) :- __window(X,L,_,Most), __from(X,T,K), N = 1..L-Most, Most+N { __hit(X,T,K..K+L-1) }.
__fault(X,(T,K),N) :- __window(X,L,Least,_), __from(X,T,K), N = 1..Least, { __hit(X,T,K..K+L-1) } Least-N.

% Breaks and runs. A bye does not interrupt a run.
__last(T,V,U) :- __on(T,V,U).
__last(T,V,U) :- __last(T,V,U-1), __turn(T,U), not __busy(T,U).
__break(T,V,U) :- __on(T,V,U), __last(T,V,U-1).
__fault(X,(T,U),1) :- __each_break(X), __subject(X,T), __break(T,_,U).

__streak(T,V,U,1) :- __last(T,V,U).
__streak(T,V,U,K+1) :- __on(T,V,U), __streak(T,V,U-1,K), __run(X,Longest), __subject(X,T), K < Longest.
__streak(T,V,U,K) :- __streak(T,V,U-1,K), __turn(T,U), not __busy(T,U).
__fault(X,(T,U),1) :- __run(X,Longest), __subject(X,T), __on(T,V,U), __streak(T,V,U-1,Longest).

__broken(X,T,U) :- __subject(X,T), __team(T,K,_), __counted(X,K,U), __side(X,V), __break(T,V,U).
__fault(X,T,N) :- __breaks(X,_,Most), __subject(X,T), __worst(X,W), N = 1..W, Most+N { __broken(X,T,U) }.
__fault(X,all,N) :- __total_breaks(X,_,Most), __worst(X,W), N = 1..W, Most+N { __broken(X,T,U) }.
__fault(X,T,N) :- __breaks(X,Least,_), __subject(X,T), N = 1..Least, { __broken(X,T,U) } Least-N.
__fault(X,all,N) :- __total_breaks(X,Least,_), N = 1..Least, { __broken(X,T,U) } Least-N.

% __row(T,V,U,K): the last game by turn U was at V, and ended K breaks in a row or more. A first game counts as one.
__row(T,V,U,0) :- __streak_limit(X,_), __subject(X,T), __last(T,V,U).
__row(T,V,U,1) :- __streak_limit(X,_), __subject(X,T), __on(T,V,U), not __last(T,_,U-1).
__row(T,V,U,K+1) :- __on(T,V,U), __row(T,V,U-1,K), __team(T,_,Games), K < Games.
__row(T,V,U,K) :- __row(T,V,U-1,K), __turn(T,U), not __busy(T,U).
__fault(X,T,1..K) :- __streak_limit(X,Most), __broken(X,T,U), __row(T,_,U,K), K > Most.

% Days and times. A fault is keyed by the later game, so the nearest game before it sets its size.
__day(T,D) :- __in(T,S), __span(S,_,_,D).
__fault(X,(T,E),N) :- __rest_days(X,Least), __subject(X,T), __day(T,E), D = E-Least..E-1, __day(T,D), N = 1..Least-(E-D-1).
__fault(X,(T,D),N) :- __games_a_day(X,_,Most), __subject(X,T), __day(T,D), __worst(X,W), N = 1..W, Most+N { __in(T,S) : __span(S,_,_,D) }.
__fault(X,(T,D),N) :- __games_a_day(X,Least,_), __subject(X,T), __day(T,D), N = 1..Least-1, { __in(T,S) : __span(S,_,_,D) } Least-N.
__pause_of(X,T,S,Start-End) :- __pause(X,_,_), __subject(X,T), __in(T,P), __span(P,Before,End,D), __span(S,Start,_,D), Before < Start, __in(T,S),
                               not __in(T,Q) : __span(Q,Between,_,D), Before < Between, Between < Start.
__fault(X,(T,S),1) :- __pause(X,Least,_), __pause_of(X,T,S,Minutes), Minutes < Least.
__fault(X,(T,S),1) :- __pause(X,_,Most), __pause_of(X,T,S,Minutes), Minutes > Most.

__overlap(S,P) :- __overlap(P,S).
__fault(X,(A,B,S,P),1) :- __apart(X), __subject(X,A), __subject(X,B), A < B, __in(A,S), __overlap(S,P), __in(B,P),
                          not __play(A,B,S), not __play(B,A,S).

% Rematches.
__rivals(X,A,B) :- __subject(X,A), __pair(A,B,_,_), __subject(X,B).
__round_of(K,U,R) :- __slot(S,K,U), __round(S,R).
__fault(X,(A,B,V),N) :- __separation(X,Least), __rivals(X,A,B), __team(A,K,_), __meet(A,B,V), __round_of(K,V,R), Q = R-Least..R,
                        __round_of(K,U,Q), U < V, __meet(A,B,U), N = 1..Least, N <= Least-(R-Q-1).
__fault(X,(H,A,U),1) :- __mirrored(X,L), __subject(X,H), __hosts(H,A,U), __turn(H,U+L), not __hosts(A,H,U+L).
__differs(X,U) :- __unmirrored(X,L), __subject(X,H), __hosts(H,A,U), __turn(H,U+L), not __hosts(A,H,U+L).
__fault(X,U,1) :- __unmirrored(X,L), __subject(X,H), __turn(H,U), __turn(H,U+L), not __differs(X,U).
__fault(X,(A,B,U,V),1) :- __recurs(X,U,V,any), __rivals(X,A,B), __meet(A,B,U), not __meet(A,B,V).
__fault(X,(H,A,U,V),1) :- __recurs(X,U,V,swapped), __subject(X,H), __subject(X,A), __hosts(H,A,U), not __hosts(A,H,V).

% __met(A,B,U,K): the pair has met K times or more by turn U.
__met(A,B,0,0) :- __phased(X), __rivals(X,A,B).
__met(A,B,U,K) :- __met(A,B,U-1,K), __turn(A,U).
__met(A,B,U,K+1) :- __met(A,B,U-1,K), __meet(A,B,U), __pair(A,B,_,Most), K < Most.
__begun(X,U,K) :- __phased(X), __rivals(X,A,B), __met(A,B,U,K+1), K > 0.
__fault(X,(U,K),1) :- __begun(X,U,K), __rivals(X,A,B), __met(A,B,U,K), not __met(A,B,U-1,K).

% __so_far(X,T,R,K): K games or more on the term's side by the end of round R.
__so_far(X,T,R,K) :- __balanced_after(X,T,R), __team(T,C,Games), K = 0..Games,
                     K { __at(T,V,S) : __side(X,V), __slot(S,C,_), __round(S,Q), Q <= R }.
__ahead(X,A,B,N) :- __balance(X,Most), __worst(X,W), N = 1..W, __division(X,A,D), __division(X,B,D), A != B,
                    __so_far(X,A,R,K), K >= Most+N, not __so_far(X,B,R,K-Most-N+1).
__fault(X,(A,B),N) :- __ahead(X,A,B,N), A < B.
__fault(X,(A,B),N) :- __ahead(X,B,A,N), A < B.

% Travel. A site is a host's number or home(T). __site(X,T,P,U): where T is in turn U; __stays: and after it.
__stays(X,T,home(T),0) :- __travel(X), __subject(X,T).
__site(X,T,T,U) :- __travel(X), __subject(X,T), __on(T,home,U).
__site(X,T,H,U) :- __travel(X), __subject(X,T), __hosts(H,T,U).
__site(X,T,P,U) :- __stays(X,T,P,U-1), __turn(T,U), not __busy(T,U).
__stays(X,T,P,U) :- __site(X,T,P,U), not __goes_home(X,U).
__stays(X,T,home(T),U) :- __goes_home(X,U), __subject(X,T).
__amount(X,(T,U,out),N) :- __stays(X,T,P,U-1), __site(X,T,Q,U), __fare(X,P,Q,N), N > 0.
__amount(X,(T,U,back),N) :- __goes_home(X,U), __site(X,T,P,U), __fare(X,P,home(T),N), N > 0.

% Prices. __priced(Term,Offset) makes them a cost, and __spending(Term,Most,Worst) bounds them.
__amount(X,(H,R),N) :- __priced(X,_), __price(X,H,A,R,N), __hosts(H,A,R).
__amount(X,offset,N) :- __priced(X,N).
__fault(X,all,N) :- __spending(X,Most,Worst), N = 1..Worst, Most+N #sum { P,H,R : __price(X,H,A,R,P), __hosts(H,A,R) }.

% Carry-over effects. The square of a count is the sum of that many odd numbers.
__faced(X,T,A,U) :- __carry_over(X,A,A,_), __subject(X,T), __faces(T,A,U).
__faced(X,T,A,U) :- __faced(X,T,A,U-1), __turn(T,U), not __busy(T,U).
__effect(X,A,B,T,U) :- __faced(X,T,A,U-1), __faces(T,B,U).
__effect(X,A,B,T,0) :- __team(T,K,_), __turns(K,N), __faced(X,T,A,N), __faces(T,B,U), not __last(T,_,U-1).
__amount(X,(A,B,N),W*(2*N-1)) :- __carry_over(X,A,B,W), __team(A,_,Games), N = 1..Games, N { __effect(X,A,B,T,U) }.

% Duties.
__there(H,G,D) :- __at(H,home,S), __ground(H,G), __span(S,_,_,D).
__there(A,G,D) :- __play(H,A,S), __ground(H,G), __span(S,_,_,D).
{ __duty(H,S,T) : __there(T,G,D) } 1 :- __on_duty(X), __subject(X,H), __at(H,home,S), __ground(H,G), __span(S,_,_,D).
__serves(T,S) :- __duty(_,S,T).
:- __serves(T,S), __overlap(S,P), __in(T,P).
:- __serves(T,S), __overlap(S,P), S < P, __serves(T,P).
:- __serves(T,S), 2 { __duty(H,S,T) }.
__fault(X,(H,S),1) :- __on_duty(X), __subject(X,H), __at(H,home,S), not __duty(H,S,_).

% Hard terms hold. To find which rules conflict, those in doubt may be waived.
{ waived(Rule) } :- doubted(Rule).
:- __fault(X,_,_), __hard(X,Rule), not waived(Rule).

#minimize { W@Level,X,Key,N : __fault(X,Key,N), __soft(X,W,Level) }.
#minimize { W*N@Level,X,Key : __amount(X,Key,N), __soft(X,W,Level) }.
#minimize { 0@Level : __level(Level) }.
#heuristic __play(H,A,S) : __hint(H,A,R), __offer(H,S), __round(S,R). [1,true]

#show __play/3.
#show __duty/3.

#defined __during/2.    #defined __leg_length/3.  #defined __hard/2.          #defined __soft/3.         #defined __level/1.
#defined __subject/2.   #defined __worst/2.       #defined __bounds/5.        #defined __member/5.       #defined __against/2.
#defined __run/2.       #defined __each_break/1.  #defined __breaks/3.        #defined __total_breaks/3. #defined __counted/3.
#defined __side/2.      #defined __rest_days/2.   #defined __games_a_day/3.   #defined __pause/3.        #defined __apart/1.
#defined __mirrored/2.  #defined __unmirrored/2.  #defined __separation/2.    #defined __phased/1.       #defined __balance/2.
#defined __division/3.  #defined __ground/2.      #defined __balanced_after/3. #defined __on_duty/1.     #defined __hint/3.
#defined doubted/1.     #defined __pair/4.        #defined __without_opponents/2. #defined __hosting/4.
#defined __window/4.    #defined __conditional/4. #defined __window_against/2. #defined __streak_limit/2. #defined __recurs/4.
#defined __travel/1.    #defined __goes_home/2.   #defined __fare/4.          #defined __priced/2.       #defined __price/5.
#defined __spending/3.  #defined __carry_over/4.
