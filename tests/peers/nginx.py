"""nginx as the console's reverse proxy, with the manual's settings."""

import ssl

import trustme

from tests.peers.process import Process, free_port

_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr info;
events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {{
    listen 127.0.0.1:{port} ssl;
    listen 127.0.0.1:{plain_port};
    ssl_certificate proxy.pem; ssl_certificate_key proxy.pem;
    location / {{
      proxy_pass {console};
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-Proto $scheme;
      proxy_set_header X-Forwarded-For {client};
      client_max_body_size 20m;
    }}
  }}
}}
"""


class Nginx(Process):
    """It says that every client is at `client`, so that the console does not take them for local."""

    def __init__(self, folder, console, client="192.0.2.7"):
        authority, self.tls, port = trustme.CA(), ssl.create_default_context(), free_port(2)
        authority.configure_trust(self.tls)
        folder.mkdir()
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "proxy.pem")
        (folder / "nginx.conf").write_text(
            _CONFIG.format(port=port, plain_port=port + 1, console=console, client=client)
        )
        super().__init__(folder, ["nginx", "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"])
        self.wait_until_ready("nginx/")
        self.url, self.plain_url = f"https://127.0.0.1:{port}", f"http://127.0.0.1:{port + 1}"
