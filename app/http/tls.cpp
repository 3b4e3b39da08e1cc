#include "http/tls.h"

#include "base/strings.h"
#include "base/translate.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <system_error>

namespace spillway::http {
namespace {

std::string takeOpenSslError() {
    const unsigned long first = ERR_peek_error();
    const char* reason = ERR_reason_error_string(ERR_peek_last_error());
    ERR_clear_error();
    if (ERR_SYSTEM_ERROR(first)) {
        return std::system_category().message(ERR_GET_REASON(first));
    }
    return reason != nullptr ? reason : "connection closed";
}

/// Parsing the system's bundle takes tens of milliseconds, so all contexts share one reading, made before any request.
void trustSystemAuthorities(SSL_CTX* context) {
    static const std::unique_ptr<X509_STORE, decltype(&X509_STORE_free)> bundle = [] {
        std::unique_ptr<X509_STORE, decltype(&X509_STORE_free)> store(X509_STORE_new(), X509_STORE_free);
        X509_STORE_set_default_paths(store.get());
        return store;
    }();
    STACK_OF(X509)* authorities = X509_STORE_get1_all_certs(bundle.get());
    for (int index = 0; index < sk_X509_num(authorities); ++index) {
        X509_STORE_add_cert(SSL_CTX_get_cert_store(context), sk_X509_value(authorities, index));
    }
    sk_X509_pop_free(authorities, X509_free);
    SSL_CTX_set_default_verify_dir(context);
    SSL_CTX_set_default_verify_store(context);
}

} // namespace

Result<std::shared_ptr<TlsContext>> TlsContext::create(const std::vector<std::string>& caFiles) {
    auto tls = std::make_shared<TlsContext>();
    tls->m_context = {SSL_CTX_new(TLS_client_method()), SSL_CTX_free};
    SSL_CTX* context = tls->m_context.get();
    if (context == nullptr) {
        return failure(takeOpenSslError());
    }
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_mode(context,
                     SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER | SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_read_ahead(context, 1);
    for (const std::string& file : caFiles) {
        if (SSL_CTX_load_verify_file(context, file.c_str()) != 1) {
            return failure(
                translate("Http", "Cannot read certificates from {0}: {1}.").with(printable(file), takeOpenSslError()));
        }
    }
    trustSystemAuthorities(context);
    return tls;
}

TlsSession::TlsSession(TlsContext& context, int socket, const std::string& host)
    : m_session(SSL_new(context.m_context.get()), SSL_free) {

    SSL* session = m_session.get();
    if (session == nullptr || SSL_set_fd(session, socket) != 1) {
        throw std::bad_alloc();
    }
    SSL_set_connect_state(session);
    const bool isAddress = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1;
    if (!isAddress && (SSL_set1_host(session, host.c_str()) != 1 ||
                       SSL_ctrl(session, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                                const_cast<char*>(host.c_str())) != 1)) {
        m_error = "invalid host name";
    }
    ERR_clear_error();
}

Transfer TlsSession::handshake() {
    return m_error.empty() ? outcome(SSL_do_handshake(m_session.get()), 0) : Transfer{Transfer::Status::Failed};
}

Transfer TlsSession::read(std::span<char> into) {
    size_t bytes = 0;
    const int result = SSL_read_ex(m_session.get(), into.data(), into.size(), &bytes);
    return outcome(result, bytes);
}

Transfer TlsSession::write(std::string_view bytes) {
    size_t written = 0;
    const int result = SSL_write_ex(m_session.get(), bytes.data(), bytes.size(), &written);
    return outcome(result, written);
}

bool TlsSession::hasPending() const {
    return SSL_has_pending(m_session.get()) == 1;
}

uint64_t TlsSession::wireBytesSent() const {
    return BIO_number_written(SSL_get_wbio(m_session.get()));
}

Transfer TlsSession::outcome(int result, size_t bytes) {
    if (result == 1) {
        return {.bytes = bytes};
    }
    switch (SSL_get_error(m_session.get(), result)) {
    case SSL_ERROR_WANT_READ:
        return {Transfer::Status::WantsRead};
    case SSL_ERROR_WANT_WRITE:
        return {Transfer::Status::WantsWrite};
    case SSL_ERROR_ZERO_RETURN:
        return {Transfer::Status::Closed};
    default:
        break;
    }
    m_error = takeOpenSslError();
    if (const long verdict = SSL_get_verify_result(m_session.get()); verdict != X509_V_OK) {
        m_error += fmt::format(": {}", X509_verify_cert_error_string(verdict));
    }
    return {Transfer::Status::Failed};
}

} // namespace spillway::http
