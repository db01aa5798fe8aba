class UUID:
    def __init__(self, text):
        if len(bytes.fromhex(text.replace("-", ""))) != 16:
            raise ValueError("invalid UUID")
        self.text = text.lower()
