# Takes a part of the plug-in into the workers of xdist, from which the gate is hidden.
IN_WORKER = """
import _pytest.config, os, runpy
folder, name, argument = channel.receive()
def get_config_once(*args, get_config=_pytest.config.get_config, **kwargs):
    _pytest.config.get_config = get_config
    config = get_config(*args, **kwargs)
    startup = runpy.run_path(folder + "/binary-gate/startup.py", {"FOLDER": folder})
    startup["load"](name)["attach"](config, argument)
    return config
if os.path.isdir(folder):
    _pytest.config.get_config = get_config_once
"""


def attach_in(gateway, name, argument):
    """Has the worker call `attach(config, argument)` of the file of this name."""
    channel = gateway.remote_exec(IN_WORKER)
    channel.send((FOLDER, name, argument))
    channel.waitclose()
