from companion.engine.box import GameBox


class BakeryBox(GameBox):
    def tagline(self):
        return "Buns"


BOX = BakeryBox()
