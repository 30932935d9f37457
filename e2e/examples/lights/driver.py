"""What the tests of every game need to steer Lights Out."""

dialog_keys = []


def perform(player, lights, press):
    player.click(*press)
