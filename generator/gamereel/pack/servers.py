"""Configs for nginx and Caddy. They stay on the server, so they hold no hashes."""

from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from gamereel.base.counter import BEACON, FORWARDING
from gamereel.pack.csp import LASTING_POLICY
from gamereel.pack.headers import ALWAYS_SEND_WORKER, MANIFEST_TYPE, TYPES, site_headers

COUNTER_TIMEOUT_S = 5
_PRIVATE = r"/\.([^w]|w[^e])|/_headers$"  # dotfiles, but not .well-known; Caddy has no look-ahead


@dataclass(frozen=True, slots=True)
class Setup:
    root: str  # the built site's folder on the server, without a closing slash
    port: int | None = None
    url: str | None = None
    counter: str | None = None

    @property
    def link(self) -> str:
        """The site's path as it is in a link, from slash to slash."""
        return "/" + urlsplit(self.url or "").path.lstrip("/")

    @property
    def path(self) -> str:
        """The same as a server matches it."""
        return unquote(self.link)

    @property
    def counter_path(self) -> str:
        return unquote(urlsplit(self.counter or "").path) or "/"

    @property
    def headers(self) -> dict[str, str]:
        return site_headers(LASTING_POLICY) | dict([FORWARDING] if self.counter else [])


def nginx_config(setup: Setup) -> str:
    path = setup.path
    headers = "\n        ".join(f'add_header {k} "{v}" always;' for k, v in setup.headers.items())
    types = "\n            ".join(f"{v.partition(';')[0]} {k[1:]};" for k, v in TYPES.items())
    folder = f'root "{setup.root}";' if path == "/" else f'alias "{setup.root}/";'
    slash = f"""
    location = "{path[:-1]}" {{
        return 301 {setup.link}$is_args$args;
    }}
"""
    return f"""# For /etc/nginx/conf.d/gamereel.conf. It suits every later build of the site.
# Installing and offline use need HTTPS: add your certificate, for example with "certbot --nginx".
server {{
    listen {setup.port or 80};
    server_name {urlsplit(setup.url or "").hostname or "_"};
    absolute_redirect off;
{slash if path != "/" else ""}
    location ^~ "{path}" {{
        {folder}
        index index.html;
        error_page 404 "{path}404.html";
        charset utf-8;
        types {{
            {types}
            text/plain txt;
        }}

        gzip_static on;
        gzip_proxied any;
        gzip_vary on;
        brotli_static on;  # needs ngx_brotli (libnginx-mod-http-brotli-static), or drop this line

        {headers}

        # {ALWAYS_SEND_WORKER}
        location ~ "/sw\\.js$" {{
            etag off;
            if_modified_since off;
        }}
        location ~ "{_PRIVATE}" {{
            return 404;
        }}
    }}
{_nginx_forwarding(setup)}}}
"""


def _nginx_forwarding(setup: Setup) -> str:
    if setup.counter is None:
        return ""
    target = setup.counter + ("" if urlsplit(setup.counter).path else "/")
    return f"""
    # The visit counter. It gets no header but these, so no cookie, and it can set none.
    location = "{setup.path}{BEACON}" {{
        proxy_pass {target};
        proxy_ssl_server_name on;
        proxy_connect_timeout {COUNTER_TIMEOUT_S}s;
        proxy_read_timeout {COUNTER_TIMEOUT_S}s;
        proxy_pass_request_headers off;
        proxy_set_header User-Agent $http_user_agent;
        proxy_set_header Accept-Language $http_accept_language;
        proxy_set_header X-Forwarded-For $remote_addr;
        proxy_hide_header Set-Cookie;
    }}
"""


def caddy_config(setup: Setup) -> str:
    path, url = setup.path, urlsplit(setup.url or "")
    named = setup.url and not setup.port
    address = f"{url.scheme}://{url.netloc}" if named else f":{setup.port or 80}"
    advice = "" if named else "# Put your domain in place of the port, and Caddy sets up HTTPS.\n"
    headers = "\n\t\t".join(f'{name} "{value}"' for name, value in setup.headers.items())
    slash = f'\tredir "{path[:-1]}" {setup.link} 308\n' if path != "/" else ""
    return f"""# For /etc/caddy/Caddyfile. It suits every later build of the site.
{advice}{address} {{
{slash}	@site path "{path}*"
	root @site "{setup.root}"
	header @site {{
		{headers}
		Vary Accept-Encoding
	}}
{_caddy_forwarding(setup)}
	handle_path "{path}*" {{
		@private path_regexp {_PRIVATE}
		error @private 404
		header /manifest.webmanifest Content-Type {MANIFEST_TYPE}
		# {ALWAYS_SEND_WORKER}
		request_header /sw.js -If-None-Match
		request_header /sw.js -If-Modified-Since
		file_server {{
			precompressed br gzip
		}}
	}}

	handle_errors {{
		@missing expression {{http.error.status_code}} == 404
		handle @missing {{
			rewrite * /404.html
			file_server
		}}
	}}
}}
"""


def _caddy_forwarding(setup: Setup) -> str:
    if setup.counter is None:
        return ""
    counter = urlsplit(setup.counter)
    return f"""
	# The visit counter, with no cookies in either direction.
	handle "{setup.path}{BEACON}" {{
		rewrite * "{setup.counter_path}"
		reverse_proxy {counter.scheme}://{counter.netloc} {{
			header_up Host {counter.netloc}
			header_up -Cookie
			header_up -Authorization
			header_down -Set-Cookie
		}}
	}}
"""
