% Farley opens at home.
:- name(T,"Farley"), not home(T,1).
