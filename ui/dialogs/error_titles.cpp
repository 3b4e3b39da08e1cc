#include "ui/dialogs/error_titles.h"

#include <QCoreApplication>

namespace spillway::ui {
namespace {

struct ErrorTitles {
    Q_DECLARE_TR_FUNCTIONS(ErrorTitles)
};

} // namespace

QString errorTitle(const deployment::Error& error) {
    using Kind = deployment::Error::Kind;
    switch (error.kind) {
    case Kind::BadSettings:
        return ErrorTitles::tr("The deployment's settings cannot be used");
    case Kind::PlainHttp:
        return ErrorTitles::tr("This address is not encrypted");
    case Kind::Keychain:
    case Kind::NoKeychain:
        return ErrorTitles::tr("The keychain cannot be used");
    case Kind::Unreachable:
        return ErrorTitles::tr("The server cannot be reached");
    case Kind::Proxy:
        return ErrorTitles::tr("The proxy did not let the request through");
    case Kind::Tls:
        return ErrorTitles::tr("No secure connection");
    case Kind::TimedOut:
        return ErrorTitles::tr("The server did not answer in time");
    case Kind::Redirected:
        return ErrorTitles::tr("The address redirects elsewhere");
    case Kind::SignInNeeded:
        return ErrorTitles::tr("You are not signed in");
    case Kind::Forbidden:
        return ErrorTitles::tr("This account has no access");
    case Kind::Throttled:
        return ErrorTitles::tr("Too many attempts");
    case Kind::GatewayUrl:
        return ErrorTitles::tr("This is a gateway's address");
    case Kind::NoDatabase:
        return ErrorTitles::tr("The control plane has no database");
    case Kind::DatabaseDown:
        return ErrorTitles::tr("The control plane's database is down");
    case Kind::WebPage:
        return ErrorTitles::tr("This address leads to a web page");
    case Kind::NotRolter:
        return ErrorTitles::tr("The answer is not Rolter's");
    case Kind::Missing:
        return ErrorTitles::tr("The server lacks this feature");
    case Kind::Refused:
        return ErrorTitles::tr("The server refused");
    case Kind::ServerFailed:
        return ErrorTitles::tr("The server failed");
    case Kind::Changed:
        return ErrorTitles::tr("The policy has changed again");
    case Kind::NotSaved:
        return ErrorTitles::tr("The save did not go through");
    case Kind::StoredDifferently:
        return ErrorTitles::tr("The server stored something else");
    case Kind::OutcomeUnknown:
        return ErrorTitles::tr("The outcome is not known yet");
    }
    return {};
}

} // namespace spillway::ui
