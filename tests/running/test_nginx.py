"""Runs deploy/nginx.conf as it stands, but for its ports, host name and certificate."""

import contextlib
import subprocess
from urllib.parse import urljoin

import lxml.html
import pytest
import requests

from tests.support.blog import REAL
from tests.support.servers import ROOT, eventually, free_port, needed_program
from tests.support.traffic import signed_in

AROUND_THE_EXAMPLE = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off; client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    {}
}}
"""


@pytest.fixture
def blog(make_blog):
    return make_blog(HAMSIEVE_TRUSTED_PROXIES="127.0.0.1", HAMSIEVE_RATE_LIMIT="2/hour")


@pytest.fixture
def browser_and_url(server, tmp_path):
    nginx, openssl, port = needed_program("nginx", "/usr/sbin"), needed_program("openssl"), free_port()
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=blog"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([openssl, *certificate.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    example = (ROOT / "deploy" / "nginx.conf").read_text()
    for given, ours in {
        "/etc/letsencrypt/live/example.org": tmp_path,
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "http://127.0.0.1:8000": server.url,
    }.items():
        assert given in example
        example = example.replace(given, str(ours))
    (tmp_path / "nginx.conf").write_text(AROUND_THE_EXAMPLE.format(example))

    browser, url = requests.Session(), f"https://127.0.0.1:{port}/blog"
    browser.verify, browser.trust_env = str(tmp_path / "fullchain.pem"), False

    def answers():
        assert proxy.poll() is None
        with contextlib.suppress(requests.ConnectionError):
            return browser.get(f"{url}/healthz").ok

    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            eventually(answers)
            yield browser, url
        finally:
            proxy.kill()


def test_every_link_redirect_and_cookie_keeps_the_prefix_and_the_scheme(server, browser_and_url):
    browser, url = browser_and_url
    landed = browser.post(f"{url}/posts/welcome/comments", {"author": "Robin", "text": REAL})
    assert landed.url.startswith(f"{url}/posts/welcome#c")
    assert "Strict-Transport-Security" in landed.headers
    assert browser.get(f"{url}/moderate").url.startswith(f"{url}/login")
    server.create_user("boss", "admin")
    signed_in(url, "boss", browser)
    assert [(cookie.path, cookie.secure) for cookie in browser.cookies] == [("/blog", True)] * 2

    seen, waiting = set(), {url, f"{url}/admin"}
    while waiting:
        seen.add(address := waiting.pop())
        reply = browser.get(address)
        assert reply.ok, address
        assert reply.url.startswith(f"{url}/")
        assert "http://127.0.0.1" not in reply.text, address
        if not reply.headers["Content-Type"].startswith("text/html"):
            continue
        page = lxml.html.fromstring(reply.text)
        for link in page.xpath(
            "//@href | //@src | //@action | //@formaction | //@*[starts-with(name(), 'data-')]"
        ):
            assert not link.startswith("/") or link.startswith("/blog/"), (address, link)
        links = {urljoin(reply.url, link).partition("#")[0] for link in page.xpath("//@href | //@src")}
        waiting |= {link for link in links if link.startswith(url)} - seen
    assert {f"{url}/feed.xml", f"{url}/admin/posts", f"{url}/moderate/log"} <= seen


def test_a_clients_own_proxy_headers_have_no_effect(browser_and_url):
    browser, url = browser_and_url

    def send(number):
        invented = {"X-Forwarded-For": f"192.0.2.{number}", "X-Forwarded-Prefix": "/elsewhere"}
        form = {"author": "Robin", "text": f"{REAL} {number}"}
        return browser.post(f"{url}/posts/welcome/comments", form, headers=invented).status_code

    assert [send(number) for number in (1, 2, 3)] == [200, 200, 429]
