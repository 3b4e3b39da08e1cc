#include "monitor/sources/prometheus/client.h"

#include "base/amounts.h"
#include "deployment/client/secrets.h"
#include "deployment/client/wording.h"

namespace spillway::monitor::prometheus {

using deployment::Error;
using deployment::failed;
using deployment::Outcome;
using deployment::Reply;

namespace {

/// Prometheus gives a query two minutes.
constexpr std::chrono::seconds rangeQueryTimeout{130};
constexpr std::chrono::seconds instantQueryTimeout{30};

QString secondsText(std::chrono::milliseconds time) {
    return QString::number(toSeconds(time), 'f', 3);
}

tl::unexpected<Error> notPrometheus(const QString& host) {
    return failed(Error::Kind::NotRolter,
                  Client::tr("%1 does not answer as Prometheus's HTTP API does. Check the address and its path, and "
                             "whether a sign-in proxy stands in front of it.")
                      .arg(host));
}

tl::unexpected<Error> refusal(const QString& host, const std::string& words) {
    return failed(Error::Kind::Refused,
                  Client::tr("Prometheus at %1 refused a query: %2")
                      .arg(host, deployment::outsideText(deployment::withoutAnySecret(QString::fromStdString(words)))));
}

} // namespace

Client::Client(const deployment::Deployment& deployment, deployment::Secrets* secrets, std::optional<QString> secret,
               QObject* parent)
    : QObject(parent), m_settings(deployment.prometheus), m_api(deployment.prometheusServer(), instantQueryTimeout),
      m_secrets(secrets), m_secret(std::move(secret)) {}

void Client::takeCensus(std::optional<WallTime> at, std::chrono::milliseconds span,
                        const Reply<std::optional<Census>>& reply) {
    // Whatever stored it, only a selector that has been taken apart goes into a query.
    const Result<QString> parsed = deployment::parseSelector(m_settings.selector);
    if (!parsed) {
        QMetaObject::invokeMethod(
            this, [=] { reply.fail({Error::Kind::BadSettings, QString::fromStdString(parsed.error())}); },
            Qt::QueuedConnection);
        return;
    }
    const std::string selector = parsed->toStdString();
    ask(
        Census::queries(selector, at, span),
        [selector](const std::vector<Answer>& answers) { return Census::of(selector, answers); }, reply);
}

void Client::findGateways(const Reply<Census>& reply) {
    const auto conclude = [this, reply](const std::optional<Census>& census) {
        if (census) {
            reply(*census);
            return;
        }
        const QString series = QString::fromUtf8(requestsSeries) + '{' + m_settings.selector + '}';
        reply.fail({Error::Kind::Missing,
                    tr("Prometheus at %1 has no %2 from the last hour. Check the selector, and that it scrapes the "
                       "gateways.")
                        .arg(host(), series)});
    };
    takeCensus({}, std::chrono::hours(1), reply.after<std::optional<Census>>(this, conclude));
}

void Client::signIn(const Reply<>& reply) {
    if (m_secret) {
        if (m_settings.signIn == deployment::PrometheusSettings::SignIn::Password) {
            m_api.setBasicAuth(m_settings.user, *m_secret);
        } else {
            m_api.setToken(*m_secret);
        }
    } else if (m_secrets != nullptr && m_settings.hasSecret()) {
        m_secrets->read(m_api.deployment(), reply.after<QString>(this, [this, reply](const QString& kept) {
            m_secret = kept;
            signIn(reply);
        }));
        return;
    }
    m_isSignedIn = true;
    reply({});
}

void Client::fetch(std::vector<Query> queries, const Bodies& bodies, const Reply<Bodies>& reply) {
    if (!m_isSignedIn) {
        signIn({this, [=, this](const Outcome<>& signedIn) {
                    signedIn ? fetch(queries, bodies, reply) : reply.fail(signedIn.error());
                }});
        return;
    }
    if (std::cmp_equal(bodies.size(), queries.size())) {
        reply(bodies);
        return;
    }
    const deployment::Request request = requestFor(queries[bodies.size()]);
    m_api.exchange(
        request, {this, [this, queries = std::move(queries), bodies, reply](const Outcome<deployment::Answer>& answer) {
                      const Outcome<QByteArray> body = bodyOf(answer);
                      body ? fetch(queries, bodies + Bodies{*body}, reply) : reply.fail(body.error());
                  }});
}

deployment::Request Client::requestFor(const Query& query) const {
    QString form = "query=" + QUrl::toPercentEncoding(QString::fromStdString(query.text));
    if (!query.from) {
        form += query.at ? "&time=" + secondsText(query.at->time_since_epoch()) : QString();
        return {.url = m_api.endpoint("/query?" + form)};
    }
    // VictoriaMetrics would otherwise move the steps, to suit its cache.
    form += QString("&start=%1&end=%2&step=%3&nocache=1")
                .arg(secondsText(query.from->time_since_epoch()), secondsText(query.at->time_since_epoch()),
                     secondsText(query.step));
    // These are too long for an address that passes through a proxy.
    return {.url = m_api.endpoint("/query_range"),
            .method = "POST",
            .body = form.toLatin1(),
            .contentType = "application/x-www-form-urlencoded",
            .timeout = rangeQueryTimeout};
}

Outcome<QByteArray> Client::bodyOf(const Outcome<deployment::Answer>& answer) const {
    if (!answer && answer.error().kind == Error::Kind::Redirected) {
        return failed(Error::Kind::Redirected,
                      tr("Prometheus at %1 redirects, which Spillway never follows. Give the address that it leads "
                         "to, or one that needs no sign-in page.")
                          .arg(host()));
    }
    if (!answer && answer.error().kind == Error::Kind::NotRolter) {
        return failed(
            Error::Kind::Refused,
            tr("The answer of Prometheus at %1 is too large. Choose fewer gateways with the selector.").arg(host()));
    }
    if (!answer || answer->status == 200) {
        return answer.map([](const deployment::Answer& whole) { return whole.body; });
    }
    if (answer->status == 401 || answer->status == 403) {
        return failed(Error::Kind::SignInNeeded,
                      (m_api.hasToken() ? tr("Prometheus at %1 did not accept the token or password.")
                                        : tr("Prometheus at %1 needs a token, or a user name and a password."))
                          .arg(host()));
    }
    const QByteArray start = answer->body.left(65536);
    if (const auto said = parseAnswer({start.data(), static_cast<size_t>(start.size())}); said && said->error) {
        return refusal(host(), *said->error);
    }
    if (answer->status >= 500 || answer->status == 429) {
        return failed(
            Error::Kind::ServerFailed,
            tr("Prometheus at %1 is down or too busy (HTTP %2).").arg(host(), QString::number(answer->status)));
    }
    return notPrometheus(host());
}

Outcome<std::vector<Answer>> Client::parse(const Bodies& bodies, const QString& host) {
    std::vector<Answer> answers;
    for (const QByteArray& body : bodies) {
        auto answer = parseAnswer({body.data(), static_cast<size_t>(body.size())});
        if (!answer || answer->error) {
            return answer ? refusal(host, *answer->error) : notPrometheus(host);
        }
        answers.push_back(std::move(*answer));
    }
    return answers;
}

QString describe(const Census& census) {
    const int gateways = static_cast<int>(census.gatewayCount());
    return census.interval ? Client::tr("It scrapes %Ln gateway(s), every %1.", nullptr, gateways)
                                 .arg(QString::fromStdString(localSpan(*census.interval)))
                           : Client::tr("It knows %Ln gateway(s), but has read none twice in the last five minutes.",
                                        nullptr, gateways);
}

} // namespace spillway::monitor::prometheus
