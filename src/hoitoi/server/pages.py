"""Serves the built web app. Every address of it gets the same page, which then reads the path."""

import mimetypes
import re
from pathlib import Path
from typing import Any

from litestar import Request, Response, Router, get
from litestar.connection import ASGIConnection
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.response import File, Redirect
from litestar.static_files import create_static_files_router

from hoitoi.server.compression import built_file

PAGES = Path(__file__).with_name("pages")
SITE = Path(__file__).with_name("site")  # the one that needs no server
PLAIN_PAGES = ("/", "/me", "/link", "/key", "/owner", "/club", "/api/docs")
PAGES_WITH_AN_ID = ("t", "screen", "replay", "new", "rules", "workshop", "e", "screen/e", "season")
AT_THE_ROOT = {
    "manifest.webmanifest": "application/manifest+json",
    "service-worker.js": "text/javascript",
    "unreachable.html": "text/html",
    "icon.png": "image/png",
}
ASSET = re.compile(r"(/device)?/(assets|python)/[\w.-]{1,200}", re.ASCII)
FOREVER = CacheControlHeader(max_age=365 * 24 * 3600, immutable=True)  # names hold a hash
UNBUILT = "The pages are not built. Run `make install`, or `npm ci` and `npm run build` in web/."
NO_SITE = "This server was installed without the site that needs no server. Run `make site`."

# Windows takes these from its registry, where they are often wrong.
for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(kind, suffix)


@get([*PLAIN_PAGES, *(f"/{kind}/{{id:str}}" for kind in PAGES_WITH_AN_ID)])
async def page(request: Request[Any, Any, Any]) -> Response[bytes]:
    path = PAGES / ("api.html" if request.url.path.startswith("/api") else "index.html")
    if not path.is_file():
        return Response(UNBUILT.encode(), status_code=503, media_type="text/plain")
    return built_file(request, path, "text/html")


@get("/assets/{name:str}", cache_control=FOREVER)
async def asset(request: Request[Any, Any, Any], name: FromPath[str]) -> Response[bytes]:
    if not (ASSET.fullmatch(f"/assets/{name}") and (path := PAGES / "assets" / name).is_file()):
        raise NotFoundException
    return built_file(request, path, mimetypes.guess_type(name)[0] or "application/octet-stream")


@get([f"/{name}" for name in AT_THE_ROOT])
async def at_the_root(request: Request[Any, Any, Any]) -> File:
    """For installing the app and showing notifications. Their place sets their scope."""
    name = request.url.path.strip("/")
    return File(PAGES / name, media_type=AT_THE_ROOT[name], content_disposition_type="inline")


@get(["/device", *(f"/device/{name}" for name in (*AT_THE_ROOT, "index.html", "NOTICE.txt"))])
async def site(request: Request[Any, Any, Any]) -> Response[Any]:
    """For "Keep on this device". Its addresses are relative, so the closing slash matters."""
    if request.scope["raw_path"].partition(b"?")[0] == b"/device":
        return Redirect("/device/")
    path = SITE / (request.url.path.removeprefix("/device").strip("/") or "index.html")
    if not path.is_file():
        return Response(NO_SITE.encode(), status_code=503, media_type="text/plain")
    kind = AT_THE_ROOT.get(path.name) or mimetypes.guess_type(path.name)[0]
    return Response(path.read_bytes(), media_type=kind)


def _names_an_asset(connection: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    """A file system answers some names with an error, rather than with "not found"."""
    if not ASSET.fullmatch(connection.scope["path"]):
        raise NotFoundException


def _site_files(folder: str) -> Router:
    path = f"/device/{folder}"
    return create_static_files_router(
        path, [SITE / folder], guards=[_names_an_asset], cache_control=FOREVER, name=path
    )


site_files = [_site_files("assets"), _site_files("python")]
router = Router(
    "/", route_handlers=[page, asset, at_the_root, site, *site_files], include_in_schema=False
)
