"""The console as a script uses it: cookies and form tokens, but no browser."""

import http.cookiejar
import json
import re
import urllib.error
import urllib.request
from typing import NamedTuple
from urllib.parse import urlencode

PASSWORD = "correct horse battery"


class Answer(NamedTuple):
    status: int
    url: str
    headers: dict
    content: bytes

    @property
    def text(self):
        return self.content.decode()


class Client:
    """Follows redirects, so a form's answer is the page that shows how it went."""

    def __init__(self, url, tls=None):
        self.url, self.token, self.cookies = url, "", http.cookiejar.CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPCookieProcessor(self.cookies),
            urllib.request.HTTPSHandler(context=tls),
        )

    def get(self, path, headers=None, body=None):
        try:
            response = self._opener.open(
                urllib.request.Request(self.url + path, body, headers or {}), timeout=60
            )
        except urllib.error.HTTPError as error:
            response = error
        if response.status == 307:  # urllib does not send a form on
            response.close()
            return self.get(response.headers["Location"], headers, body)
        with response:
            return Answer(
                response.status, response.url.removeprefix(self.url), response.headers, response.read()
            )

    def post(self, path, headers=None, **fields):
        answer = self.get(path, headers, urlencode({"token": self.token} | fields).encode())
        if found := re.search(rb'name="token" value="(\w+)"', answer.content):
            self.token = found[1].decode()
        return answer

    def edit(self, path, **changes):
        """Sends a form of the line's, with these fields changed."""
        seen = dict(re.findall(r'name="(seen-[^"]+|service|person)" value="([^"]*)"', self.get(path).text))
        return self.post(path.partition("?")[0], **seen, **changes)

    def log_in(self, name="admin", password=PASSWORD):
        answer = self.post("/login", name=name, password=password)
        assert (answer.status, answer.url) == (200, "/"), answer.text
        return self

    def health(self):
        return json.loads(self.get("/healthz").text)

    def metrics(self):
        lines = self.get("/metrics").text.splitlines()
        pairs = (line.removeprefix("callsteer_").rsplit(" ", 1) for line in lines if not line.startswith("#"))
        return {name: float(value) for name, value in pairs}
