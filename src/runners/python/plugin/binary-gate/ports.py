# The condition `ports`: binding a fixed port fails as if another program had it.
import errno
import os
import socket

# The system has picked these, so a test that uses one again has no fixed port.
picked, taken = set(), set()
# A test that looks for another port must find one.
refused = []


def bind(plain, own, address):
    is_internet = own.family in (socket.AF_INET, socket.AF_INET6) and isinstance(address, tuple)
    port = is_internet and address[1:2] and address[1]
    if port and port not in picked and (port in taken or not refused):
        taken.add(port)
        refused.append(port)
        raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))
    plain(own, address)
    if is_internet:
        picked.add(own.getsockname()[1])


def start(patches, _):
    patches.wrap(socket.socket, "bind", bind)
    return lambda _: refused.clear()
