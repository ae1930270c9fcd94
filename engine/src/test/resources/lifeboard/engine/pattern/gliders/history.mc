[M2] (Lifeboard)
#R LifeHistory
1 2 1 0 0
1 0 0 3 0
1 1 5 0 0
1 1 4 0 0
2 1 2 3 4
3 0 0 0 5
