"""Real web servers on loopback: nginx, Caddy, Apache and `gamereel serve`."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

from support.sites import ROOT, gamereel
from support.web import until

BROTLI_MODULE = "/usr/lib/nginx/modules/ngx_http_brotli_static_module.so"
APACHE_MODULES = "mpm_event authz_core dir mime headers rewrite filter deflate proxy proxy_http"
# A shell that runs the tests in the background has told all of their processes to ignore Ctrl+C.
_WITH_CTRL_C = """
import runpy, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
runpy.run_module("gamereel", run_name="__main__")
"""


def program(name):
    places = [os.environ["PATH"], "/usr/sbin", str(ROOT / ".tools" / name / "bin")]
    found = shutil.which(name, path=os.pathsep.join(places))
    assert found, f"{name} is not installed; scripts/test installs it"
    return found


@contextlib.contextmanager
def process(command, log, **options):
    with log.open("wb") as output:
        child = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)
    try:
        yield child
    finally:
        # nginx overlooks a signal that comes just before it waits for the next request.
        while child.poll() is None:
            child.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(timeout=2)


@contextlib.contextmanager
def web_server(name, catalogue, dist, at="/"):
    """Serves `dist` under the path `at` with the config that gamereel makes. Yields its address."""

    def configure(home, port):
        site = shutil.copytree(dist, home / "www" / unquote(at).strip("/"))
        return "" if name == "apache" else printed(name, catalogue, "--root", site, "--port", port)

    with configured(name, configure) as url:
        yield url + at


@contextlib.contextmanager
def configured(name, configure):
    """Runs a server with the config that configure(home, port) returns. Yields its origin."""
    # Not under pytest's own folder, which Apache's user may not enter.
    with tempfile.TemporaryDirectory() as temporary, socket.socket() as reserved:
        home = Path(temporary)
        home.chmod(0o755)
        # Bound but not listening: the server can share the port, and no other test is given it.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        command = _COMMANDS[name](home, port, configure(home, port))
        env = {**os.environ, "XDG_DATA_HOME": temporary, "XDG_CONFIG_HOME": temporary}
        with process(command, home / "log", env=env, start_new_session=True) as server:
            until(lambda: server.poll() is not None or _listens(port), name)
            assert server.poll() is None, (home / "log").read_text()
            yield f"http://127.0.0.1:{port}"


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def printed(server, *args):
    run = gamereel("server-config", server, *args)
    assert run.code == 0, run.err
    return run.out


def _nginx(home, port, config):
    config = config.replace("listen ", "listen 127.0.0.1:")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {home};" for kind in kinds)
    (home / "nginx.conf").write_text(
        f"load_module {BROTLI_MODULE}; daemon off; master_process off; pid {home}/pid;\n"
        f"events {{}} http {{ include /etc/nginx/mime.types; access_log off; {folders}\n{config}}}"
    )
    return [program("nginx"), "-e", "stderr", "-c", home / "nginx.conf"]


def _caddy(home, port, config):
    options = "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n\tgrace_period 1ms\n}\n"
    (home / "Caddyfile").write_text(options + config)
    return [program("caddy"), "run", "--config", home / "Caddyfile"]


def _apache(home, port, config):
    modules = "".join(
        f"LoadModule {name}_module /usr/lib/apache2/modules/mod_{name}.so\n"
        for name in APACHE_MODULES.split()
    )
    # The last four lines are Debian's defaults, which an .htaccess file has to cope with.
    (home / "httpd.conf").write_text(f"""{modules}
        ServerName localhost
        Listen 127.0.0.1:{port}
        PidFile {home}/pid
        DefaultRuntimeDir {home}
        ErrorLog {home}/log
        User www-data
        Group www-data
        TypesConfig /dev/null
        DocumentRoot {home}/www
        <Directory {home}/www>
          AllowOverride FileInfo
        </Directory>
        AddType application/pdf .pdf
        AddType application/x-gzip .gz
        AddLanguage br .br
        AddOutputFilterByType DEFLATE text/html text/javascript
    """)
    return [program("apache2"), "-f", home / "httpd.conf", "-DFOREGROUND"]


_COMMANDS = {"nginx": _nginx, "caddy": _caddy, "apache": _apache}


class Preview:
    def __init__(self, child, log):
        self.child, self._log = child, log
        self.url = self.wait_for(r"(http://\S+/) until")[1]

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def wait_for(self, pattern):
        until(lambda: re.search(pattern, self.output) or self.child.poll() is not None, pattern)
        assert self.child.poll() is None, self.output
        return re.search(pattern, self.output)


@contextlib.contextmanager
def previewing(catalogue, port=0):
    command = [sys.executable, "-c", _WITH_CTRL_C, "serve", catalogue, "--port", str(port)]
    env = {**os.environ, "PYTHONPATH": str(ROOT / "generator"), "PYTHONIOENCODING": "utf-8"}
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "log"
        with process(command, log, env=env) as child:
            preview = Preview(child, log)
            yield preview
        assert "Traceback" not in preview.output, preview.output
