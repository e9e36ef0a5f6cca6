import base64


def lines(wires):
    return "".join(base64.b64encode(wire).decode() + "\n" for wire in wires)


def mutate(wire, rng):
    data = bytearray(wire)
    for _ in range(rng.randint(1, 3)):
        at, size = rng.randrange(len(data) + 1), rng.randint(1, 8)
        match rng.randrange(5):
            case 0:
                del data[at : at + size]
            case 1:
                data[at:at] = rng.randbytes(size)
            case 2:
                data[at : at + size] = rng.choice([b"\xff", b"\0"]) * size
            case _:
                data[at : at + 1] = rng.randbytes(1)
    return bytes(data)
