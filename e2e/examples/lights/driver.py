"""What the tests of every game need to steer Lights Out."""

dialog_keys = []
keeps_records = False


def perform(player, lights, press):
    player.click(*press)
