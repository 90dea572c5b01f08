"""The link that `serve` prints. A plain GET redeems it, so that a script can set a server up."""

from fastapi import APIRouter, Request, Response

from headland.users import FIRST_LINK_PATH
from headland.web.signing_in import TheSigningIn
from state.errors import NotFound

router = APIRouter(include_in_schema=False)


@router.get(FIRST_LINK_PATH + "/{secret}", status_code=303, response_class=Response)
def welcome(secret: str, request: Request, response: Response, signing_in: TheSigningIn) -> None:
    try:
        signing_in.by_link(secret, "first_link")
        response.headers["Location"] = "/#/account"
    except NotFound:
        if "text/html" not in request.headers.get("Accept", ""):
            raise
        # Without a secret, this page says that the link is spent.
        response.headers["Location"] = "/#/join"
