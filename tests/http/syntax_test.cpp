#include "http/address.h"
#include "http/dates.h"
#include "http/parser.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace spillway::http {
using namespace std::chrono_literals;

class HttpSyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addressesAndUrls() {
        QCOMPARE(parseAddress(":8080").value().toString(), "127.0.0.1:8080");
        QCOMPARE(parseAddress("[::1]:0").value().host, "::1");
        for (const char* text : {"8080", "host:", "a:70000", "::1:80", "[::1]x:80"}) {
            QVERIFY2(!parseAddress(text), text);
        }
        const Url url = parseUrl(" HTTPS://api.test/a%20b/?k=1").value();
        QCOMPARE(url.origin() + url.path + '?' + url.query, "https://api.test/a%20b?k=1");
        QCOMPARE(parseUrl("http://[::1]:81").value().authority(), "[::1]:81");
        for (const char* text : {"api.test", "ftp://a", "http://", "http://a:99999", "http://u:secret@a"}) {
            QVERIFY2(parseUrl(text).error().find("secret") == std::string::npos, text);
        }
        QVERIFY(isLoopback("127.9.0.1") && isLoopback("::1") && isLoopback("App.LocalHost"));
        QVERIFY(!isLoopback("127.0.0.1.example") && !isLoopback("0.0.0.0") && !isLoopback("notlocalhost"));
    }

    void retryAfterTakesSecondsAndAllThreeDateForms() {
        const Date now = std::chrono::sys_days(1994y / 11 / 6) + 8h + 49min + 34s;
        QCOMPARE(formatDate(now), "Sun, 06 Nov 1994 08:49:34 GMT");
        for (const char* text :
             {"3", "Sun, 06 Nov 1994 08:49:37 GMT", "Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 1994"}) {
            QVERIFY2(parseRetryAfter(text, now) == Duration(3s), text);
        }
        QCOMPARE(parseRetryAfter("Sun, 06 Nov 1993 08:49:37 GMT", now), Duration(0));
        QCOMPARE(parseRetryAfter("Fri, 31 Dec 9999 23:59:59 GMT", now), Duration(365 * 24h));
        QCOMPARE(parseRetryAfter("99999999999999999999", now), Duration(365 * 24h));
        for (const char* text : {"", "soon", "-1", "1.5", "Sun", "Sun, 31 Feb 1995 08:49:37 GMT"}) {
            QVERIFY2(!parseRetryAfter(text, now), text);
        }
    }

    void outsideTextCannotStartAHeader() {
        const Headers headers{{"X-Name", "a\r\nSet-Cookie: b"}};
        QCOMPARE(headers.lines(), "X-Name: a  Set-Cookie: b\r\n");
        QVERIFY(customHeaderName("X-Try") && !customHeaderName("a b") && !customHeaderName("content-length"));
    }

    void aMessageReadsTheSameHoweverItIsSplit() {
        const std::string head = "POST /a?b=c%20d HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n";
        QVERIFY(rc::check([&](bool empty) {
            const std::string wire =
                head + (empty ? "0\r\n\r\n" : "3;x=y\r\nabc\r\nA\r\n0123456789\r\n0\r\nSum: 1\r\n\r\n");
            Parser<RequestHead> parser;
            std::string pending;
            std::string body;
            for (size_t fed = 0; fed < wire.size();) {
                const size_t piece = *rc::gen::inRange<size_t>(1, 9);
                pending += wire.substr(fed, piece);
                fed += piece;
                for (Token token{Token::Kind::Body}; token.kind != Token::Kind::NeedMore && !parser.isDone();) {
                    token = parser.next(pending);
                    RC_ASSERT(token.kind <= Token::Kind::Body);
                    body += token.data;
                    pending.erase(0, token.used);
                }
            }
            RC_ASSERT(parser.isDone());
            RC_ASSERT(body == (empty ? "" : "abc0123456789"));
            RC_ASSERT(parser.head().parameter("b").value() == "c d");
            RC_ASSERT(parser.trailers().size() == (empty ? 0U : 1U));
        }));
    }
};

SPILLWAY_TEST(HttpSyntaxTest)

} // namespace spillway::http

#include "syntax_test.moc"
