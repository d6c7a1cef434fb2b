def draw(canvas, content, name, rect):
    pass
