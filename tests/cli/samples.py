KINGS = {
    "game": "kings",
    "start": {"piles": {"king1": "KC QC", "king2": "KH", "king3": "KD", "king4": "KS", "deck": "TC TS TH"}},
}
NEARLY_WON = {
    "game": "kings",
    "deal": 7,
    "start": {
        "piles": {"king1": "KC 2S 2H 2D", "king2": "KH 3S 3H 3D", "king3": "KD 4S 4H 4D", "king4": "KS 5S 5H"}
        | {"deck": "5D"}
    },
}
WINNING = ["draw", "drawn > king4"]
