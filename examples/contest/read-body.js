/** A request's text, or nothing if it is longer than `mostLength`. */
export async function readBody(request, mostLength) {
  let body = '';
  // Read to the end, however long: leaving the loop early would break the connection.
  for await (const chunk of request.setEncoding('utf8')) {
    if (body.length <= mostLength) body += chunk;
  }
  return body.length <= mostLength ? body : undefined;
}
